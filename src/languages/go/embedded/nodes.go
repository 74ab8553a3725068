package driver

import (
	"reflect"
	"strings"
	"unsafe"
)

// A layout says where a node keeps its parts. A list is treated as a tree with one link. Fields are
// reached by their offsets, because reflection cannot set those that are not exported.
type layout struct {
	value reflect.StructField
	links []uintptr
}

var layouts = map[reflect.Type]*layout{}

// layoutOf is nil unless the type points to a struct with a value and links, named as is usual.
func layoutOf(pointer reflect.Type) *layout {
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return nil
	}
	if known, ok := layouts[pointer]; ok {
		return known
	}
	var nodes layout
	links := map[string][]uintptr{}
	for _, field := range reflect.VisibleFields(pointer.Elem()) {
		name := strings.ToLower(field.Name)
		if field.Type == pointer {
			links[name] = []uintptr{field.Offset}
		} else if nodes.value.Type == nil || name == "val" || name == "value" || name == "data" {
			nodes.value = field
		}
	}
	if nodes.links = append(links["left"], links["right"]...); len(nodes.links) < 2 {
		nodes.links = links["next"]
	}
	if nodes.links != nil && nodes.value.Type != nil {
		layouts[pointer] = &nodes
	}
	return layouts[pointer]
}

func (nodes *layout) valueOf(node unsafe.Pointer) reflect.Value {
	return reflect.NewAt(nodes.value.Type, unsafe.Add(node, nodes.value.Offset)).Elem()
}

func linkOf(node unsafe.Pointer, offset uintptr) *unsafe.Pointer {
	return (*unsafe.Pointer)(unsafe.Add(node, offset))
}

func (in *request) readNodes(into reflect.Value, nodes *layout) {
	places := []*unsafe.Pointer{(*unsafe.Pointer)(into.Addr().UnsafePointer())}
	for in.enter(); in.peek() != ']'; places = places[1:] {
		if in.peek() == 'n' {
			in.word()
			continue
		}
		node := reflect.New(into.Type().Elem()).UnsafePointer()
		in.read(nodes.valueOf(node))
		*places[0] = node
		for _, offset := range nodes.links {
			places = append(places, linkOf(node, offset))
		}
	}
	in.at++
}

// hasCycle uses Brent's method on each path: a node is compared with its ancestor at the last power
// of two.
func (nodes *layout) hasCycle(root unsafe.Pointer) bool {
	type step struct {
		node, mark unsafe.Pointer
		depth      int
	}
	for pending := []step{{root, nil, 1}}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case at.node == nil:
			continue
		case at.node == at.mark:
			return true
		case at.depth&(at.depth-1) == 0:
			at.mark = at.node
		}
		for _, offset := range nodes.links {
			pending = append(pending, step{*linkOf(at.node, offset), at.mark, at.depth + 1})
		}
	}
	return false
}

func (nodes *layout) append(out []byte, root unsafe.Pointer) ([]byte, bool) {
	if nodes.hasCycle(root) {
		return out, false
	}
	out = append(out, '[')
	end := len(out)
	for row := []unsafe.Pointer{root}; len(row) > 0; row = row[1:] {
		if row[0] == nil {
			out = append(out, "null,"...)
			continue
		}
		out, _ = appendValue(out, nodes.valueOf(row[0]), "int")
		end, out = len(out), append(out, ',')
		for _, offset := range nodes.links {
			row = append(row, *linkOf(row[0], offset))
		}
	}
	return append(out[:end], ']'), true
}
