// Named cases and their checks.
#pragma once

#include <cstdint>
#include <string>
#include <type_traits>

namespace harness {

// A reference to a callable that outlives it; far lighter to compile than std::function.
template <class... Args>
class Callback {
public:
    template <class F>
    Callback(const F& f)
        : target_(&f),
          call_([](const void* p, Args... args) { (*static_cast<const F*>(p))(args...); }) {}
    void operator()(Args... args) const { call_(target_, args...); }

private:
    const void* target_;
    void (*call_)(const void*, Args...);
};

// The outcome of a check, with the reason when it failed.
struct Verdict {
    Verdict(bool ok, std::string why = "") : ok(ok), why(std::move(why)) {}
    bool ok;
    std::string why;
};

std::string format(const char* pattern, ...) __attribute__((format(printf, 1, 2)));

enum class Role { test, child };
bool add_case(const char* name, void (*body)(), Role role = Role::test);
bool record(const Verdict& verdict, const char* text, const char* file, int line);
[[noreturn]] void abandon_case();
[[noreturn]] void skip(const std::string& reason);

// Text added to every failure while it is in scope.
struct Note {
    explicit Note(std::string text);
    Note(const Note&) = delete;
    ~Note();
};

bool quick();
// Whether the MAGMA routines are a real MAGMA's, preloaded to check the tests themselves.
bool on_peer();
// Skips the case there: MAGMA lacks the behaviour, or has a known fault.
void ours_only(const char* reason);
inline int sized(int full, int when_quick) { return quick() ? when_quick : full; }

// The calling thread's random numbers, seeded from the case's name.
uint64_t random_bits();

// Runs body(0) to body(count - 1) at once, each on a new thread.
void in_threads(int count, Callback<int> body);

template <class T>
std::string show(const T& value) {
    if constexpr (std::is_null_pointer_v<T>) return "NULL";
    else if constexpr (std::is_convertible_v<T, std::string>) return '"' + std::string(value) + '"';
    else if constexpr (std::is_pointer_v<T>) return format("%p", static_cast<const void*>(value));
    else if constexpr (std::is_floating_point_v<T>) return format("%.17g", double(value));
    else return format("%lld", static_cast<long long>(value));
}

template <class A, class B>
Verdict equal(const A& actual, const B& expected) {
    if (actual == expected) return true;
    return {false, "got " + show(actual) + ", expected " + show(expected)};
}

Verdict contains(const std::string& text, const std::string& part);

}  // namespace harness

#define HARNESS_CASE(name, role)                                           \
    static void name();                                                    \
    static const bool name##_added = harness::add_case(#name, name, role); \
    static void name()

#define TEST(name) HARNESS_CASE(name, harness::Role::test)

// CHECK goes on after a failure, from any thread; REQUIRE ends the case.
#define CHECK(...) harness::record((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK_EQ(actual, expected) \
    harness::record(harness::equal(actual, expected), #actual, __FILE__, __LINE__)
#define REQUIRE(...) (CHECK(__VA_ARGS__) ? void() : harness::abandon_case())

#define HARNESS_JOIN(a, b) a##b
#define HARNESS_NOTE_NAME(line) HARNESS_JOIN(note_, line)
#define NOTE(...) harness::Note HARNESS_NOTE_NAME(__LINE__)(harness::format(__VA_ARGS__))
