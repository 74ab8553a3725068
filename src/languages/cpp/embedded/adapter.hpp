// What an adapter in C++ is made of. It comes before the person's file, out of reach of their
// macros. It is C++11 and includes no library header, since those are most of the time to a
// verdict: a container is known by what it can do.
#pragma once

#include "driver.h"

namespace gauntlet_adapter {

template <class T> T &any();
template <class...> struct always { typedef void type; };
template <class... T> using if_valid = typename always<T...>::type;
template <bool> struct when {};
template <> struct when<true> { typedef void type; };

template <class T> struct bare { typedef T type; };
template <class T> struct bare<const T> : bare<T> {};
template <class T> struct bare<T &> : bare<T> {};
template <class T> struct bare<T &&> : bare<T> {};

template <class T> struct is_const { enum { value = 0 }; };
template <class T> struct is_const<const T> { enum { value = 1 }; };
template <class T> struct is_const<T *> : is_const<T> {};
template <class T> struct is_const<T *const> : is_const<T> {};
template <class T, __SIZE_TYPE__ N> struct is_const<T (*)[N]> : is_const<T> {};

template <class T> struct needs_variable { enum { value = 0 }; };
template <class T> struct needs_variable<T &> { enum { value = 1 }; };
template <class T> struct needs_variable<const T &> { enum { value = 0 }; };

template <class T, class = void> struct is_string { enum { value = 0 }; };
template <class T> struct is_string<T, if_valid<typename T::traits_type>> { enum { value = 1 }; };

// ---- Types ----
//
// form<T> says what a type is made of, and how to fill and to write one. A type that we do not know
// has the cell GAUNTLET_OTHER, and then the judge does not choose the function.

struct unknown {
    enum { cell = GAUNTLET_OTHER, levels = 0, containers = 0, width = 0, string = 0, fills = 0 };
    enum { cell_size = 0 };
    template <class T> static void write(const T &) {}
    static void introduce() {} // tells the driver of any nodes in it
};

template <class T, class = void> struct form : unknown {};

template <class T, int Cell> struct cell_form : unknown {
    enum { cell = Cell, cell_size = sizeof(T), fills = 1 };
    static void fill(T &place, const gauntlet_value &from) { gauntlet_store(Cell, &place, &from); }
    static void write(T value) { gauntlet_write(Cell, &value); }
};

#define GAUNTLET_CELL_FORM(name, type) template <> struct form<type> : cell_form<type, name> {};
GAUNTLET_CELLS(GAUNTLET_CELL_FORM)

template <class Item, bool IsContainer, bool IsString = false> struct sequence_form : unknown {
    typedef form<typename bare<Item>::type> item;
    enum {
        // A container of pointers is not known.
        cell = IsContainer && +item::levels > +item::containers ? +GAUNTLET_OTHER : +item::cell,
        cell_size = item::cell_size,
        levels = item::levels + 1,
        containers = item::containers + IsContainer,
        width = item::width,
        string = IsString || item::string
    };
    static void introduce() { item::introduce(); }
};

// A node is known by its members, and is made with whichever constructor it has. Of the overloads
// that are valid, the one with the highest rank is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};

template <class T> auto value_of(T *node, rank<3>) -> decltype((node->val)) { return node->val; }
template <class T> auto value_of(T *node, rank<2>) -> decltype((node->data)) { return node->data; }
template <class T> auto value_of(T *node, rank<1>) -> decltype((node->value)) {
    return node->value;
}
template <class T> auto value_of(T *node, rank<0>) -> decltype((node->key)) { return node->key; }

template <class T> auto new_node(int n, rank<3>) -> decltype(new T(n)) { return new T(n); }
template <class T> auto new_node(int, rank<2>) -> decltype(new T()) { return new T(); }
template <class T> auto new_node(int n, rank<1>) -> decltype(new T(n, nullptr)) {
    return new T(n, nullptr);
}
template <class T> auto new_node(int n, rank<0>) -> decltype(new T(n, nullptr, nullptr)) {
    return new T(n, nullptr, nullptr);
}

template <class T> auto link_of(T *node, int i, rank<1>) -> decltype(&(i ? node->right : node->left)) {
    return &(i ? node->right : node->left);
}
template <class T> auto link_of(T *node, int, rank<0>) -> decltype(&node->next) {
    return &node->next;
}

template <class T, class = void> struct node_cell { enum { value = GAUNTLET_LIST_NODE }; };
template <class T> struct node_cell<T, if_valid<decltype(any<T>().left)>> {
    enum { value = GAUNTLET_TREE_NODE };
};

template <class T, class Node = typename bare<T>::type, class = void>
struct pointer_form : sequence_form<T, false> {};

template <class T, class Node>
struct pointer_form<T, Node, if_valid<decltype(value_of(any<Node *>(), rank<3>()) %= 1),
                                      decltype(any<Node **>() = link_of(any<Node *>(), 0, rank<1>())),
                                      decltype(new_node<Node>(0, rank<3>()))>>
    : cell_form<T *, node_cell<Node>::value> {
    static void *make(int number) {
        Node *node = new_node<Node>(number, rank<3>());
        value_of(node, rank<3>()) = number;
        *link_of(node, 0, rank<1>()) = *link_of(node, 1, rank<1>()) = nullptr;
        return node;
    }
    static long long open(void *node, void **links[2]) {
        for (int i = 0; i < 2; i++)
            links[i] = (void **)link_of((Node *)node, i, rank<1>());
        return value_of((Node *)node, rank<3>());
    }
    static void introduce() { gauntlet_introduce(node_cell<Node>::value, {make, open}); }
};

template <class T> struct form<T *> : pointer_form<T> {};

template <class T, __SIZE_TYPE__ N> struct form<T (*)[N]> : sequence_form<T *, false> {
    enum { width = N, cell = form<T *>::levels == 1 ? +form<T *>::cell : +GAUNTLET_OTHER };
};

template <class T, class = void> struct filler { enum { fills = 0 }; };

template <class T> struct filler<T, if_valid<decltype(any<T>().pop_back())>> {
    typedef typename T::value_type item;
    enum { fills = form<item>::fills };

    // Built at its final size, it has no spare room in which a bad index would go unnoticed.
    static void fill(T &place, const gauntlet_value &from) {
        place = T(from.count, item());
        const gauntlet_value *next = from.items;
        for (auto &&each : place)
            fill_item(each, *next++);
    }

  private:
    static void fill_item(item &place, const gauntlet_value &from) { form<item>::fill(place, from); }
    // vector<bool> gives a proxy.
    template <class Proxy> static void fill_item(Proxy &place, const gauntlet_value &from) {
        item cell;
        form<item>::fill(cell, from);
        place = cell;
    }
};

template <class T>
struct form<T, if_valid<typename T::value_type, decltype(any<T>().begin())>>
    : sequence_form<typename T::value_type, true, is_string<T>::value>, filler<T> {
    typedef sequence_form<typename T::value_type, true> sequence;
    enum { fills = filler<T>::fills };

    static void write(const T &container) {
        gauntlet_open(sequence::levels);
        for (const auto &each : container)
            sequence::item::write(each);
        gauntlet_close(sequence::levels);
    }
};

template <class T>
struct form<T, if_valid<typename T::first_type, typename T::second_type>>
    : sequence_form<typename T::first_type, true> {
    typedef form<typename bare<typename T::first_type>::type> first;
    typedef form<typename bare<typename T::second_type>::type> second;
    enum { cell = +first::levels == +second::levels && +second::cell ? +first::cell : 0 };

    static void write(const T &pair) {
        gauntlet_open(first::levels + 1);
        first::write(pair.first);
        second::write(pair.second);
        gauntlet_close(first::levels + 1);
    }
};

template <class Declared> constexpr gauntlet_shape shape_of(bool is_usable = true) {
    typedef typename bare<Declared>::type T;
    return {is_usable ? +form<T>::cell : +GAUNTLET_OTHER,
            form<T>::levels,
            form<T>::width != 0,
            form<T>::width,
            is_const<T>::value,
            form<T>::containers,
            form<T>::string,
            needs_variable<Declared>::value};
}

// ---- Arguments ----
//
// A holder owns one argument for the length of a call.

template <class T, class = void> struct holder {
    enum { is_usable = 0 };
    explicit holder(int) {}
    T &get() { __builtin_trap(); }
    void offer(int) {}
};

template <class T> void offer(int index, const T &value) {
    constexpr gauntlet_shape shape = shape_of<T>();
    form<T>::introduce();
    if (!shape.containers)
        gauntlet_offer(index, &shape, &value, shape.width * form<T>::cell_size);
    else if (gauntlet_is_answer(index))
        form<T>::write(value);
}

// Cells and pointers, which the driver lays out as it does for C.
template <class T> struct holder<T, typename when<form<T>::cell != 0 && !form<T>::containers>::type> {
    enum { is_usable = 1 };
    T value;
    explicit holder(int index) {
        constexpr gauntlet_shape shape = shape_of<T>();
        gauntlet_supply(index, &shape, &value, shape.width * form<T>::cell_size);
    }
    T &get() { return value; }
    void offer(int index) { gauntlet_adapter::offer(index, value); }
};

template <class T> struct holder<T, typename when<form<T>::fills && form<T>::containers != 0>::type> {
    enum { is_usable = 1 };
    T value;
    explicit holder(int index) { form<T>::fill(value, *gauntlet_argument(index)); }
    T &get() { return value; }
    void offer(int index) { gauntlet_adapter::offer(index, value); }
};

template <class Item> struct array_holder {
    enum { is_usable = 1 };
    int count;
    Item *items;
    explicit array_holder(int index) : count(gauntlet_argument(index)->count) {
        items = new Item[count + (+form<Item>::cell == GAUNTLET_CHAR)]();
        for (int i = 0; i < count; i++)
            form<Item>::fill(items[i], gauntlet_argument(index)->items[i]);
    }
    ~array_holder() { delete[] items; }
    void offer(int index) {
        if (!gauntlet_is_answer(index))
            return;
        gauntlet_open(form<Item>::levels + 1);
        for (int i = 0; i < count; i++)
            form<Item>::write(items[i]);
        gauntlet_close(form<Item>::levels + 1);
    }
};

// An array of containers, as in `vector<int> rows[]`.
template <class T>
struct holder<T *, typename when<form<typename bare<T>::type>::fills && form<T *>::containers != 0>::type>
    : array_holder<typename bare<T>::type> {
    T *value;
    explicit holder(int index) : holder::array_holder(index), value(this->items) {}
    T *&get() { return value; }
};

// A string_view or a span.
template <class T> auto is_view(T *view) -> decltype(view->remove_prefix(0));
template <class T> auto is_view(T *view) -> decltype(void(view->subspan(0)));

template <class T>
struct holder<T, if_valid<decltype(is_view(&any<T>())),
                          typename when<form<typename T::value_type>::fills != 0>::type>>
    : array_holder<typename T::value_type> {
    T value;
    explicit holder(int index) : holder::array_holder(index), value(this->items, this->count) {}
    T &get() { return value; }
};

// A parameter that is passed by value gets a copy, so the holder's own is left as it was.
template <class Declared> struct passed { typedef typename bare<Declared>::type &type; };
template <class T> struct passed<T &&> { typedef T &&type; };

template <class Declared> struct parameter : holder<typename bare<Declared>::type> {
    typedef holder<typename bare<Declared>::type> base;
    explicit parameter(int index) : base((form<typename bare<Declared>::type>::introduce(), index)) {}
    typename passed<Declared>::type gauntlet_get() {
        return static_cast<typename passed<Declared>::type>(this->get());
    }
    void gauntlet_offer(int index) { this->offer(index); }
    static constexpr gauntlet_shape gauntlet_describe() { return shape_of<Declared>(base::is_usable); }
};

// ---- Functions ----

// The result's type at 0, and then those of the parameters.
template <int Index, class First, class... Rest> struct nth : nth<Index - 1, Rest...> {};
template <class First, class... Rest> struct nth<0, First, Rest...> { typedef First type; };
template <int Index, class Function> struct part;
template <int Index, class Result, class... Parameters>
struct part<Index, Result (*)(Parameters...)> : nth<Index, Result, Parameters...> {};

} // namespace gauntlet_adapter

// What an adapter uses after the person's file, where only names with a prefix are safe.
namespace gauntlet_steps {

template <int Index, class Function>
using gauntlet_parameter =
    gauntlet_adapter::parameter<typename gauntlet_adapter::part<Index + 1, Function>::type>;

// An array of containers cannot be returned, since nothing would give its length.
template <class Function> constexpr gauntlet_shape gauntlet_result_shape() {
    using namespace gauntlet_adapter;
    typedef typename bare<typename part<0, Function>::type>::type T;
    return shape_of<T>(!form<T>::containers || +form<T>::containers == +form<T>::levels);
}

// `call, gauntlet_end()` stops the clock and offers the result, and is valid if there is none.
struct gauntlet_end {
    bool is_void = true;
    ~gauntlet_end() {
        if (is_void)
            gauntlet_stop_clock();
    }
};

template <class T> void operator,(const T &result, gauntlet_end &&end) {
    gauntlet_stop_clock();
    end.is_void = false;
    gauntlet_adapter::offer(GAUNTLET_RETURNED, result);
}

// An object is on the heap, since it may hold large arrays.
template <class T> struct gauntlet_object {
    T *gauntlet_pointer = new T();
    ~gauntlet_object() { delete gauntlet_pointer; }
};

} // namespace gauntlet_steps
