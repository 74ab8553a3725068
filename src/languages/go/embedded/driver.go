// Package driver calls a solution's function for one request after another, as judge/protocol.h
// describes. It is a package of its own, so that none of its names can clash with the person's.
//
// It recovers from no panic. The runtime's report of one, like that of a fatal error from which
// nothing could recover, is read by the judge.
package driver

import (
	"bufio"
	"os"
	"reflect"
	"strconv"
	"strings"
	"syscall"
	"unsafe"
)

// A Problem is the signature that the function must serve. Its types are such as "int[][]".
type Problem struct {
	Parameters  []string
	Result      string
	Changed     int    // the parameter whose value after the call is the result, or -1
	Declaration string // of a function that would fit, for messages
	Guesses     bool   // no candidate has one of the problem's names
}

// A Candidate is a function or a method that may be the solution.
type Candidate struct {
	Callee string             // as a call writes it
	Get    func() interface{} // for a method, this makes a new object
}

var replies = os.NewFile(4, "replies")

func send(line []byte) {
	if _, err := replies.Write(append(line, '\n')); err != nil {
		os.Exit(1)
	}
}

// refuse sends an error that is no crash, and ends the process.
func refuse(cause, text string) {
	send(append(appendString([]byte(`["error","`+cause+`",0,`), text), `,""]`...))
	os.Exit(0)
}

func processorNanoseconds() int64 {
	const processClock = 2
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano()
}

// A size is passed after the arguments. Level 0 is an argument's length, and 1 is its width.
type size struct{ argument, level int }

type function struct {
	Candidate
	problem *Problem
	kind    reflect.Type
	sizes   []size
}

// chooseSizes takes each argument's length, and a table's width too if there are parameters to
// spare.
func chooseSizes(parameters []string, count int) (sizes []size) {
	widths := count
	for _, wanted := range parameters {
		if levels(wanted) > 0 {
			widths--
		}
	}
	for i, wanted := range parameters {
		if levels(wanted) > 0 && len(sizes) < count {
			sizes = append(sizes, size{i, 0})
		}
		if levels(wanted) > 1 && widths > 0 {
			sizes = append(sizes, size{i, 1})
			widths--
		}
	}
	return sizes
}

func (f *function) changesInPlace() bool {
	return f.problem.Changed >= 0 && f.kind.In(f.problem.Changed).Kind() == reflect.Slice
}

func (f *function) fits() bool {
	parameters := f.problem.Parameters
	if f.kind.NumIn() != len(parameters)+len(f.sizes) {
		return false
	}
	for i := 0; i < f.kind.NumIn(); i++ {
		wanted := "int"
		if i < len(parameters) {
			wanted = parameters[i]
		}
		if !holds(f.kind.In(i), wanted) {
			return false
		}
	}
	if f.changesInPlace() {
		return true
	}
	if f.kind.NumOut() == 0 {
		return f.problem.Changed < 0 && !f.problem.Guesses
	}
	return !f.problem.Guesses || holds(f.kind.Out(0), f.problem.Result)
}

// choose takes the first candidate that fits with the fewest sizes. A guess must be the only one.
func choose(problem *Problem, candidates []Candidate) *function {
	var best *function
	isTied := false
	for _, candidate := range candidates {
		f := &function{Candidate: candidate, problem: problem, kind: reflect.TypeOf(candidate.Get())}
		if f.kind == nil || f.kind.Kind() != reflect.Func {
			continue
		}
		f.sizes = chooseSizes(problem.Parameters, f.kind.NumIn()-len(problem.Parameters))
		if !f.fits() {
			continue
		}
		if best == nil || len(f.sizes) < len(best.sizes) {
			best, isTied = f, false
		} else if len(f.sizes) == len(best.sizes) {
			isTied = true
		}
	}
	if problem.Guesses && (best == nil || isTied) {
		refuse("no-function", "")
	}
	if best == nil {
		refuse("not-callable", "cannot call "+candidates[0].Callee+"; declare it as "+problem.Declaration)
	}
	return best
}

// form is the call form of value/call.h.
func (f *function) form() string {
	entries := []string{string(appendString(nil, f.Callee))}
	for i, wanted := range f.problem.Parameters {
		passing, brackets := literal(f.kind.In(i), wanted, false)
		if f.kind.IsVariadic() && i == f.kind.NumIn()-1 {
			brackets[1] += "..."
		}
		words := append([]string{passing}, brackets...)
		entries = append(entries, "["+strconv.Itoa(i)+`,"`+strings.Join(words, `","`)+`"]`)
	}
	for _, size := range f.sizes {
		entries = append(entries, "["+strconv.Itoa(size.argument)+[]string{`,"length"]`, `,"width"]`}[size.level])
	}
	return "[" + strings.Join(entries, ",") + "]"
}

func (f *function) read(line []byte) []reflect.Value {
	in := request{line: line, at: 1, problem: f.problem}
	arguments := make([]reflect.Value, f.kind.NumIn())
	for i := range arguments {
		arguments[i] = reflect.New(f.kind.In(i)).Elem()
		if i < len(f.problem.Parameters) {
			in.read(arguments[i])
			continue
		}
		size := f.sizes[i-len(f.problem.Parameters)]
		measured := arguments[size.argument]
		if size.level == 1 && measured.Len() > 0 {
			measured = measured.Index(0)
		}
		in.setInteger(arguments[i], int64(measured.Len()))
	}
	return arguments
}

func (f *function) call(arguments []reflect.Value) []byte {
	start := processorNanoseconds()
	var results []reflect.Value
	if callee := reflect.ValueOf(f.Get()); f.kind.IsVariadic() {
		results = callee.CallSlice(arguments)
	} else {
		results = callee.Call(arguments)
	}
	seconds := strconv.FormatInt(processorNanoseconds()-start, 10) + "e-9,"
	if f.changesInPlace() {
		results = arguments[f.problem.Changed:]
	}
	if len(results) == 0 {
		return []byte(`["other",` + seconds + `"nothing"]`)
	}
	if reply, ok := appendValue([]byte(`["value",`+seconds), results[0], f.problem.Result); ok {
		return append(reply, ']')
	}
	return append(appendString([]byte(`["other",`+seconds), show(results[0])), ']')
}

// Serve answers requests until there are no more.
func Serve(problem Problem, candidates []Candidate) {
	f := choose(&problem, candidates)
	send([]byte(`["ready",` + f.form() + "," + strconv.FormatBool(problem.Guesses) + "]"))
	requests := bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16)
	for {
		line, err := requests.ReadBytes('\n')
		if err != nil {
			return
		}
		send(f.call(f.read(line)))
	}
}
