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

// isLetter is true of byte and rune.
func isLetter(t reflect.Type) bool {
	return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32
}

// A request is one line of the judge's JSON, which is read straight into the function's types.
type request struct {
	line []byte
	at   int
}

func (in *request) peek() byte {
	for in.line[in.at] == ',' || in.line[in.at] == ' ' {
		in.at++
	}
	return in.line[in.at]
}

// enter passes the mark that opens a list or a string.
func (in *request) enter() {
	in.peek()
	in.at++
}

// leave passes the mark that closes a list.
func (in *request) leave() {
	in.enter()
}

func (in *request) word() string {
	in.peek()
	start := in.at
	in.at += bytes.IndexAny(in.line[start:], ",]")
	return string(in.line[start:in.at])
}

func (in *request) letters() (letters []byte) {
	for in.enter(); in.line[in.at] != '"'; in.at++ {
		if in.line[in.at] == '\\' {
			in.at++
		}
		letters = append(letters, in.line[in.at])
	}
	in.at++
	return letters
}

func (in *request) read(into reflect.Value) {
	switch first := in.peek(); {
	case into.Kind() == reflect.String:
		into.SetString(string(in.letters()))
	case into.Kind() == reflect.Slice || into.Kind() == reflect.Array:
		in.readList(into)
	case layoutOf(into.Type()) != nil:
		in.readNodes(into, layoutOf(into.Type()))
	case first == '"' && isLetter(into.Type()):
		into.Set(reflect.ValueOf(in.letters()[0]).Convert(into.Type()))
	case first == '"' || first == '[':
		refuse(into, "this argument")
	default:
		if word := in.word(); !setScalar(into, word) {
			refuse(into, word)
		}
	}
}

// readList leaves no spare capacity, so that append behaves as it does on the pasted call.
func (in *request) readList(into reflect.Value) {
	list, count := reflect.MakeSlice(reflect.SliceOf(into.Type().Elem()), 0, 0), 0
	for in.enter(); in.peek() != ']'; count++ {
		if count == list.Len() {
			longer := reflect.MakeSlice(list.Type(), 2*count+4, 2*count+4)
			reflect.Copy(longer, list)
			list = longer
		}
		in.read(list.Index(count))
	}
	in.at++
	switch {
	case into.Kind() == reflect.Slice:
		into.Set(list.Slice3(0, count, count))
	case into.Len() == count:
		reflect.Copy(into, list)
	default:
		refuse(into, strconv.Itoa(count)+" items")
	}
}

// setScalar is false if the type cannot hold the number or the bool.
func setScalar(into reflect.Value, word string) bool {
	switch {
	case into.Kind() == reflect.Bool:
		truth, err := strconv.ParseBool(word)
		into.SetBool(truth)
		return err == nil
	case into.CanFloat():
		number, err := strconv.ParseFloat(word, 64)
		into.SetFloat(number)
		return err == nil
	case into.CanInt():
		number, err := strconv.ParseInt(word, 10, into.Type().Bits())
		into.SetInt(number)
		return err == nil
	case into.CanUint():
		number, err := strconv.ParseUint(word, 10, into.Type().Bits())
		into.SetUint(number)
		return err == nil
	}
	return false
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
	case layoutOf(value.Type()) != nil:
		return layoutOf(value.Type()).append(out, value.UnsafePointer())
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
	case (kind == reflect.Slice || kind == reflect.Array) && (wanted == "string" || strings.HasSuffix(wanted, "[]")):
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

// show describes what appendValue could not write. Only a cycle keeps nodes from being written.
func show(value reflect.Value) string {
	element := value.Type()
	for depth := 0; depth < 3 && element.Kind() == reflect.Slice; depth++ {
		element = element.Elem()
	}
	if nodes := layoutOf(element); nodes != nil {
		return []string{1: "a list", 2: "a tree"}[len(nodes.links)] + " with a cycle"
	}
	return fmt.Sprintf("%.200s", fmt.Sprint(value))
}
