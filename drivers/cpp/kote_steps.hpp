// Records the steps of a hooked source. The protocol is described in src/steps/tape.rs.
// Another header could clash with a learner's `map` or `div`, so containers are known by their
// members. It is C++11, which some solutions need.
#include <stdio.h>

namespace kote_steps {

extern "C" char* getenv(const char*);
typedef decltype(sizeof 0) Size;
const Size MOST_ITEMS[] = {100, 100, 24, 8}, MOST_LETTERS = 200, MOST_LEVELS = 5, MOST_PARTS = 300;

// The line that is being written. A value grows at its end, and then gives way to its number.
static char* text;
static Size length, room, levels, parts;
static long long count, depth = -1;
static bool is_fresh;

static void put(const char* letters, Size size) {
    if (length + size > room) text = static_cast<char*>(__builtin_realloc(text, room = 2 * (length + size)));
    __builtin_memcpy(text + length, letters, size);
    length += size;
}

static void put(const char* letters) { put(letters, __builtin_strlen(letters)); }

template <class T>
void put_number(T value) {
    char digits[48];
    Size start = sizeof digits;
    for (T rest = value; rest || start == sizeof digits; rest /= 10) {
        digits[--start] = static_cast<char>('0' + (rest < 0 ? -(rest % 10) : rest % 10));
    }
    if (value < 0) digits[--start] = '-';
    put(digits + start, sizeof digits - start);
}

static void put_escaped(const char* letters, Size size) {
    for (Size index = 0; index < size; index++) {
        unsigned char letter = letters[index];
        char escape[8];
        if (letter >= ' ' && letter != '"' && letter != '\\') put(letters + index, 1);
        else put(escape, snprintf(escape, sizeof escape, "\\u%04x", letter));
    }
}

static void note(Size start) {
    put("\n");
    fwrite(text + start, 1, length - start, stderr);
    length = start;
}

static Size open_node(const char* kind, Size size) {
    Size start = length;
    put("\036v[\""), put(kind), put("\","), put_number(size);
    return start;
}

static void close_node(Size start) {
    struct Known { Known* next; char* text; Size size, number; };
    static Known* buckets[1 << 14];
    static Size known;
    put("]");
    Size hash = 0, size = length - start;
    for (Size index = start; index < length; index++) hash = hash * 131 + text[index];
    Known *&bucket = buckets[hash % 16381], *found = bucket;
    while (found && (found->size != size || __builtin_memcmp(found->text, text + start, size))) found = found->next;
    if (!found) {
        found = bucket = new Known{bucket, new char[size], size, known++};
        __builtin_memcpy(found->text, text + start, size);
        note(start);
    }
    length = start;
    put_number(found->number);
}

// Of the overloads that fit a type, the one with the highest order is taken.
template <int N> struct Order : Order<N - 1> {};
template <> struct Order<0> {};
typedef Order<9> Best;
template <bool> struct Only {};
template <> struct Only<true> { typedef void Type; };
template <class...> struct Valid { typedef void Type; };

// An array whose size is known only as the program runs, which no template can take.
template <class T, Size Rank> struct Span { const T* first; Size sizes[3]; };
template <class T, class... Sizes>
Span<T, sizeof...(Sizes)> span(const T* first, Sizes... sizes) { return {first, {sizes...}}; }

template <class T, class = void> struct Rank { static const Size value = 0; };
template <class T, Size N> struct Rank<T[N]> { static const Size value = 1 + Rank<T>::value; };
template <class T, Size N> struct Rank<Span<T, N>> { static const Size value = N + Rank<T>::value; };
template <class T> struct Rank<T, typename Valid<typename T::value_type, typename T::size_type>::Type> {
    static const Size value = 1 + Rank<typename T::value_type>::value;
};

template <class T> void item(const T& value, Size most);
template <class T> void whole(const T& value) { item(value, MOST_ITEMS[Rank<T>::value < 3 ? Rank<T>::value : 3]); }
template <class T> void field(const char* name, const T& value) { put(",\""), put(name), put("\","), whole(value); }

template <class Item, class Iterator>
void row(const char* kind, Iterator next, Size size, Size most) {
    Size start = open_node(kind, size);
    for (Size index = 0; index < size && index < most; index++, ++next) put(","), item<Item>(*next, most);
    close_node(start);
}

template <class T> void write(const T&, Size, Order<0>) { put("null"); }
template <class T> void write(T* const& pointer, Size, Order<1>) { put(pointer ? "null" : "\"nullptr\""); }
template <class T> struct IsEnum : Only<__is_enum(T)> {};
template <class T> typename IsEnum<T>::Type write(const T& value, Size, Order<1>) {
    whole(static_cast<long long>(value));
}
template <class T, Size N> void write(const T (&items)[N], Size most, Best) { row<T>("list", &items[0], N, most); }
template <class T> void write(const Span<T, 1>& all, Size most, Best) { row<T>("list", all.first, all.sizes[0], most); }
template <class T, Size N> void write(const Span<T, N>& all, Size most, Order<8>) {
    Size start = open_node("list", all.sizes[0]), stride = all.sizes[1] * (N > 2 ? all.sizes[2] : 1);
    for (Size index = 0; index < all.sizes[0] && index < most; index++) {
        put(","), item(Span<T, N - 1>{all.first + index * stride, {all.sizes[1], all.sizes[2]}}, most);
    }
    close_node(start);
}
template <class T> auto write(const T& all, Size most, Order<2>) -> decltype(all.begin(), void(all.max_size() + all.size())) {
    row<typename T::value_type>("list", all.begin(), all.size(), most);
}
template <class T, class = typename T::key_type> auto write(const T& all, Size most, Order<3>) -> decltype(void(all.max_size())) {
    row<typename T::value_type>("set", all.begin(), all.size(), most);
}
template <class T, class = typename T::mapped_type> auto write(const T& all, Size most, Order<4>) -> decltype(void(all.max_size())) {
    Size start = open_node("map", all.size()), index = 0;
    for (auto next = all.begin(); next != all.end() && index++ < most; ++next) {
        put(","), item(next->first, most), put(","), item(next->second, most);
    }
    close_node(start);
}
template <class T> auto write(const T& all, Size, Order<4>) -> decltype(all.find(""), void(all.c_str())) {
    Size start = open_node("text", all.size());
    put(",\""), put_escaped(all.c_str(), all.size() < MOST_LETTERS ? all.size() : MOST_LETTERS), put("\"");
    close_node(start);
}
template <class T> auto write(const T& bits, Size most, Order<4>) -> decltype(void(bits.to_ullong())) {
    Size start = open_node("list", bits.size());
    for (Size index = 0; index < bits.size() && index < most; index++) put(bits[index] ? ",\"1\"" : ",\"0\"");
    close_node(start);
}

template <class T> const char* adaptor_kind(const T&, Order<0>) { return "stack"; }
template <class T, class = typename T::value_compare> const char* adaptor_kind(const T&, Order<1>) { return "heap"; }
template <class T> auto adaptor_kind(const T& all, Order<2>) -> decltype(void(all.front()), +"") { return "queue"; }
template <class T, class Inner = typename T::container_type, class = typename T::size_type>
void write(const T& adaptor, Size most, Order<5>) {
    struct Opened : T {
        static const Inner& of(const T& closed) { return closed.*&Opened::c; }
    };
    row<typename T::value_type>(adaptor_kind(adaptor, Best()), Opened::of(adaptor).begin(), adaptor.size(), most);
}

// This lets `get<N>` be parsed, so that the library's own is found.
template <Size> void get();
template <Size N, class T> typename Only<N == 0>::Type members(const T&, Size) {}
template <Size N, class T> typename Only<N != 0>::Type members(const T& tuple, Size most) {
    members<N - 1>(tuple, most), put(","), item(get<N - 1>(tuple), most);
}
template <template <class...> class Tuple, class... Parts>
auto write(const Tuple<Parts...>& tuple, Size most, Order<6>) -> decltype(void(get<0>(tuple))) {
    Size start = open_node("tuple", sizeof...(Parts));
    members<sizeof...(Parts)>(tuple, most);
    close_node(start);
}
template <class T> auto write(const T& variant, Size, Order<7>) -> decltype(void(variant.valueless_by_exception())) { put("null"); }

// The hooks give each of the learner's structs this member.
template <class T> auto write(const T& object, Size, Order<8>) -> decltype(object.kote_show()) { object.kote_show(); }

// The compiler fills a variable that has no value yet with one of these bytes.
static bool is_unset(const void* value, Size size) {
    const unsigned char* bytes = static_cast<const unsigned char*>(value);
    return (bytes[0] == 0xFE || bytes[0] == 0xAA) && !__builtin_memcmp(bytes, bytes + 1, size - 1);
}

template <class T> void integer(const T& value) {
    put("\"");
    sizeof value > 1 && is_unset(&value, sizeof value) ? put("?") : put_number(value);
    put("\"");
}

template <class T> void real(const T& value) {
    char digits[48] = "?";
    for (int precision = 6; precision <= 21 && !is_unset(&value, sizeof value); precision++) {
        long double back = 0;
        snprintf(digits, sizeof digits, "%.*Lg", precision, static_cast<long double>(value));
        if (sscanf(digits, "%Lg", &back) == 1 && static_cast<T>(back) == value) break;
    }
    put("\""), put(digits), put("\"");
}

template <class T> void item(const T& value, Size most) {
    if (levels >= MOST_LEVELS || ++parts > MOST_PARTS) return put("null");
    levels++, write(value, most, Best()), levels--;
}

#define KOTE_SCALAR(T, how) template <> inline void item<T>(const T& value, Size) { how(value); }
#define KOTE_INTEGER(T) KOTE_SCALAR(signed T, integer) KOTE_SCALAR(unsigned T, integer)
KOTE_INTEGER(char) KOTE_INTEGER(short) KOTE_INTEGER(int) KOTE_INTEGER(long) KOTE_INTEGER(long long)
#ifdef __SIZEOF_INT128__
KOTE_INTEGER(__int128)
#endif
KOTE_SCALAR(float, real) KOTE_SCALAR(double, real) KOTE_SCALAR(long double, real)

template <> inline void item<bool>(const bool& value, Size) {
    unsigned char byte = *reinterpret_cast<const unsigned char*>(&value);
    put(byte > 1 ? "\"?\"" : byte ? "\"true\"" : "\"false\"");
}

template <> inline void item<char>(const char& value, Size) {
    if (is_unset(&value, 1)) put("\"?\"");
    else if (value & 0x80) integer(value);
    else put("\"'"), put_escaped(&value, 1), put("'\"");
}

struct Frame {
    long long own;
    Frame() : own(++depth) { is_fresh = true; }
    ~Frame() { depth = own - 1; }
};

static bool due(Size site, const Frame& frame) {
    static const char* setting = getenv("KOTE_STEPS");
    static long long stop, bound;
    static bool seen[1 << 16], is_recording;
    int used = 0;
    if (!stop && sscanf(setting, "%lld %lld%n", &stop, &bound, &used) == 2) setting += used;
    bool was_fresh = is_fresh, &is_seen = seen[site % sizeof seen];
    is_fresh = false;
    if (++count % 256 == 0 || !is_seen) fprintf(stderr, "\036%c%lld\n", is_seen ? 'n' : 'f', count);
    is_seen = true;
    if (count >= stop) fputs("\036x\n", stderr), __builtin__Exit(0);
    for (; count >= bound; is_recording = !is_recording) {
        if (sscanf(setting, "%lld%n", &bound, &used) == 1) setting += used;
        else bound = stop;
    }
    if (!is_recording) return false;
    put("\036s["), put_number(count), put(","), put_number(site), put(","), put_number(frame.own);
    put(was_fresh ? ",1," : ",0,");
    return true;
}

template <class... Variables>
bool show(long long events, const Variables&... variables) {
    put_number(events);
    const int in_order[] = {0, (parts = 0, put(","), whole(variables), 0)...};
    static_cast<void>(in_order);
#ifdef KOTE_USES_COUT
    std::cout.flush();
#endif
    fputs("\036\037", stdout), fflush(stdout);
    put("]"), note(0);
    return true;
}

}  // namespace kote_steps
