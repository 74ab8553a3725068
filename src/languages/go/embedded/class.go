package driver

import (
	"reflect"
	"strconv"
)

type method struct {
	function  reflect.Value
	wanted    string
	mayRefuse bool
}

func (in *request) readMethods(functions []interface{}) []method {
	methods := make([]method, len(functions))
	in.enter()
	for i, function := range functions {
		in.enter()
		in.word()
		methods[i] = method{reflect.ValueOf(function), string(in.letters()), in.word() == "1"}
		in.read(reflect.ValueOf(new([]string)).Elem())
		in.leave()
	}
	in.leave()
	return methods
}

func (m method) call(arguments []reflect.Value) (results []reflect.Value, isRefused bool) {
	if m.mayRefuse {
		defer func() { isRefused = recover() != nil }()
	}
	return invoke(m.function, arguments), false
}

func addressOf(object reflect.Value) reflect.Value {
	if object.Kind() == reflect.Pointer {
		return object
	}
	address := reflect.New(object.Type())
	address.Elem().Set(object)
	return address
}

func makeCalls(functions []interface{}, in *request) []byte {
	type call struct {
		method
		arguments []reflect.Value
	}
	var calls []call
	methods := in.readMethods(functions)
	for in.enter(); in.peek() != ']'; in.leave() {
		in.enter()
		index, _ := strconv.Atoi(in.word())
		receivers := 1
		if index == 0 {
			receivers = 0
		}
		calls = append(calls, call{methods[index], in.readArguments(methods[index].function, receivers)})
	}

	start := processorNanoseconds()
	object := addressOf(invoke(calls[0].function, calls[0].arguments)[0])
	answer, refused, ok := []byte("[null"), []int{}, true
	for i := 1; i < len(calls); i++ {
		calls[i].arguments[0] = object
		results, isRefused := calls[i].call(calls[i].arguments)
		if isRefused {
			refused = append(refused, i)
		} else if calls[i].wanted == "" {
			answer = append(answer, ",null"...)
		} else if answer, ok = appendValue(append(answer, ','), results[0], calls[i].wanted); !ok {
			return reply("other", secondsSince(start), appendString(nil, show(results[0])))
		}
	}
	if len(refused) > 0 {
		indices, _ := appendValue(nil, reflect.ValueOf(refused), "int[]")
		return reply("refused", secondsSince(start), indices)
	}
	return reply("value", secondsSince(start), append(answer, ']'))
}

// ServeClass is Serve for a constructor and its methods, which take a pointer to the object first.
func ServeClass(functions ...interface{}) {
	serve(func(in *request) []byte { return makeCalls(functions, in) })
}
