// Package driver calls a solution's function for one request after another, as judge/protocol.h
// describes. It is a package of its own, so that none of its names can clash with the person's.
//
// It recovers from no panic but a reference's refusal. The runtime's report of one, like that of a
// fatal error from which nothing could recover, is read by the judge.
package driver

import (
	"bufio"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"syscall"
	"unsafe"
)

// Ordered is for the min and max that are supplied before Go 1.21.
type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

// LimitMemory has a result only so that it can run before the person's variables are set. A stack
// grows by being copied to one twice as large, so it can fill only half of the memory.
func LimitMemory(bytes int64) int64 {
	debug.SetMaxStack(int(bytes / 2))
	return debug.SetMemoryLimit(bytes / 8 * 7)
}

var replies = os.NewFile(4, "replies")

func send(line []byte) {
	if _, err := replies.Write(append(line, '\n')); err != nil {
		os.Exit(1)
	}
}

// refuse says that the function's type cannot hold a value, and ends the process.
func refuse(into reflect.Value, value string) {
	text := "it takes " + into.Type().String() + ", which cannot hold " + value +
		". Declare a type that holds all that the problem allows."
	send(append(appendString([]byte(`["error","not-callable",0,`), text), `,""]`...))
	os.Exit(0)
}

func processorNanoseconds() int64 {
	const processClock = 2
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano()
}

func secondsSince(start int64) string {
	return strconv.FormatInt(processorNanoseconds()-start, 10) + "e-9"
}

func reply(kind, seconds string, value []byte) []byte {
	return append(append([]byte(`["`+kind+`",`+seconds+","), value...), ']')
}

// readArguments leaves room at the start for the receivers.
func (in *request) readArguments(function reflect.Value, receivers int) []reflect.Value {
	arguments := make([]reflect.Value, function.Type().NumIn())
	for i := receivers; i < len(arguments); i++ {
		arguments[i] = reflect.New(function.Type().In(i)).Elem()
		in.read(arguments[i])
	}
	return arguments
}

func invoke(function reflect.Value, arguments []reflect.Value) []reflect.Value {
	if function.Type().IsVariadic() {
		return function.CallSlice(arguments)
	}
	return function.Call(arguments)
}

func call(function reflect.Value, in *request, wanted string) []byte {
	answer, _ := strconv.Atoi(in.word())
	in.enter()
	arguments := in.readArguments(function, 0)
	start := processorNanoseconds()
	results := invoke(function, arguments)
	seconds := secondsSince(start)
	if answer >= 0 {
		results = arguments[answer:]
	}
	if value, ok := appendValue(nil, results[0], wanted); ok {
		return reply("value", seconds, value)
	}
	return reply("other", seconds, appendString(nil, show(results[0])))
}

func serve(answer func(*request) []byte) {
	send([]byte(`["ready"]`))
	requests := bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16)
	for {
		line, err := requests.ReadBytes('\n')
		if err != nil {
			return
		}
		in := request{line: line, at: 1}
		in.word() // What to call was settled by the build.
		send(answer(&in))
	}
}

// Serve answers requests until there are no more. The answer's type is such as "int[][]". For a
// method, function makes a new object each time.
func Serve(wanted string, function func() interface{}) {
	serve(func(in *request) []byte { return call(reflect.ValueOf(function()), in, wanted) })
}
