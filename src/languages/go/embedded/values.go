package driver

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

func itemOf(wanted string) string {
	if strings.HasSuffix(wanted, "[]") {
		return strings.TrimSuffix(wanted, "[]")
	}
	return "char"
}

// levels is how many indices lead to one number or letter.
func levels(wanted string) int {
	if wanted == "string" || strings.HasSuffix(wanted, "[]") {
		return 1 + levels(itemOf(wanted))
	}
	return 0
}

// isLetter is true of byte and rune.
func isLetter(t reflect.Type) bool {
	return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32
}

// holds says whether a Go type can take values of one of the problem's types.
func holds(t reflect.Type, wanted string) bool {
	switch kind := t.Kind(); {
	case kind == reflect.Slice:
		return levels(wanted) > 0 && holds(t.Elem(), itemOf(wanted))
	case kind == reflect.String:
		return wanted == "string" || wanted == "char" || wanted == "char[]"
	case kind == reflect.Bool:
		return wanted == "bool"
	case kind == reflect.Float32 || kind == reflect.Float64:
		return wanted == "float" || (wanted == "int" && kind == reflect.Float64)
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return wanted == "int" || wanted == "long" || (wanted == "char" && isLetter(t))
	}
	return false
}

// literal gives what a call form passes of an argument, and the brackets of each of its levels.
func literal(t reflect.Type, wanted string, isInner bool) (passing string, brackets []string) {
	name := strings.NewReplacer("main.", "", "uint8", "byte").Replace(t.String())
	switch {
	case t.Kind() == reflect.String && wanted == "char":
		return "value", []string{name + "(", ")"}
	case t.Kind() == reflect.String && wanted == "char[]":
		return "strings", nil
	case t.Kind() != reflect.Slice:
		return "value", nil
	case wanted == "string" && isLetter(t.Elem()):
		return "value", []string{name + "(", ")"}
	}
	passing, brackets = literal(t.Elem(), itemOf(wanted), true)
	if wanted == "string" {
		passing = "letters"
	}
	if isInner {
		name = ""
	}
	return passing, append([]string{name + "{", "}"}, brackets...)
}

// A request is one line of the judge's JSON, which is read straight into the function's types.
type request struct {
	line    []byte
	at      int
	problem *Problem
}

func (in *request) peek() byte {
	for in.line[in.at] == ',' || in.line[in.at] == ' ' {
		in.at++
	}
	return in.line[in.at]
}

func (in *request) read(into reflect.Value) {
	switch first := in.peek(); {
	case first == '"' || into.Kind() == reflect.String:
		setLetters(into, in.appendLetters(nil))
	case first == '[':
		in.readList(into)
	default:
		start := in.at
		in.at += bytes.IndexAny(in.line[start:], ",]")
		in.setScalar(into, string(in.line[start:in.at]))
	}
}

// appendLetters reads a string, or a list of them.
func (in *request) appendLetters(letters []byte) []byte {
	if in.peek() == '[' {
		for in.at++; in.peek() != ']'; {
			letters = in.appendLetters(letters)
		}
	} else {
		for in.at++; in.line[in.at] != '"'; in.at++ {
			if in.line[in.at] == '\\' {
				in.at++
			}
			letters = append(letters, in.line[in.at])
		}
	}
	in.at++
	return letters
}

// readList leaves no spare capacity, so that append behaves as it does on the pasted call.
func (in *request) readList(into reflect.Value) {
	list, count := reflect.MakeSlice(into.Type(), 0, 0), 0
	for in.at++; in.peek() != ']'; count++ {
		if count == list.Len() {
			longer := reflect.MakeSlice(into.Type(), 2*count+4, 2*count+4)
			reflect.Copy(longer, list)
			list = longer
		}
		in.read(list.Index(count))
	}
	in.at++
	into.Set(list.Slice3(0, count, count))
}

func setLetters(into reflect.Value, letters []byte) {
	switch {
	case into.Kind() == reflect.String:
		into.SetString(string(letters))
	case into.CanInt():
		into.SetInt(int64(letters[0]))
	case into.CanUint():
		into.SetUint(uint64(letters[0]))
	default:
		into.Set(reflect.MakeSlice(into.Type(), len(letters), len(letters)))
		for i := range letters {
			setLetters(into.Index(i), letters[i:i+1])
		}
	}
}

// setScalar meets no malformed word, since the judge wrote it.
func (in *request) setScalar(into reflect.Value, word string) {
	switch {
	case into.Kind() == reflect.Bool:
		into.SetBool(word == "true")
	case into.CanFloat():
		number, _ := strconv.ParseFloat(word, 64)
		into.SetFloat(number)
	default:
		number, _ := strconv.ParseInt(word, 10, 64)
		in.setInteger(into, number)
	}
}

func (in *request) setInteger(into reflect.Value, number int64) {
	switch {
	case into.CanInt() && !into.OverflowInt(number):
		into.SetInt(number)
	case into.CanUint() && number >= 0 && !into.OverflowUint(uint64(number)):
		into.SetUint(uint64(number))
	case into.CanFloat():
		into.SetFloat(float64(number))
	default:
		refuse("not-callable", fmt.Sprintf("cannot pass %d as %v; declare the function as %s",
			number, into.Type(), in.problem.Declaration))
	}
}

func appendString(out []byte, text string) []byte {
	out = append(out, '"')
	for _, letter := range []byte(text) {
		switch {
		case letter < ' ':
			out = fmt.Appendf(out, `\u%04x`, letter)
		case letter == '"' || letter == '\\':
			out = append(out, '\\', letter)
		default:
			out = append(out, letter)
		}
	}
	return append(out, '"')
}

func letterOf(value reflect.Value) rune {
	if value.CanInt() {
		return rune(value.Int())
	}
	return rune(value.Uint())
}

// appendValue is false if JSON cannot hold the value. Go does not tell letters from numbers, so the
// wanted type does.
func appendValue(out []byte, value reflect.Value, wanted string) ([]byte, bool) {
	switch kind := value.Kind(); {
	case kind == reflect.Interface && !value.IsNil():
		return appendValue(out, value.Elem(), wanted)
	case kind == reflect.String && wanted == "char[]":
		return appendList(out, reflect.ValueOf([]byte(value.String())), wanted)
	case kind == reflect.String:
		return appendString(out, value.String()), true
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool()), true
	case wanted == "char" && isLetter(value.Type()):
		return appendString(out, string(letterOf(value))), true
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10), true
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10), value.Uint() <= math.MaxInt64
	case value.CanFloat():
		number := value.Float()
		return strconv.AppendFloat(out, number, 'e', -1, 64), !math.IsNaN(number) && !math.IsInf(number, 0)
	case (kind == reflect.Slice || kind == reflect.Array) && levels(wanted) > 0:
		return appendList(out, value, wanted)
	}
	return out, false
}

func appendList(out []byte, list reflect.Value, wanted string) ([]byte, bool) {
	if wanted == "string" && isLetter(list.Type().Elem()) {
		letters := make([]rune, list.Len())
		for i := range letters {
			letters[i] = letterOf(list.Index(i))
		}
		return appendString(out, string(letters)), true
	}
	out = append(out, '[')
	item, ok := itemOf(wanted), true
	for i := 0; ok && i < list.Len(); i++ {
		if i > 0 {
			out = append(out, ',')
		}
		out, ok = appendValue(out, list.Index(i), item)
	}
	return append(out, ']'), ok
}

func show(value reflect.Value) string {
	return fmt.Sprintf("%.200s", fmt.Sprint(value))
}
