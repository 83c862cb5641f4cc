// Runs a learner's C++ solution on one case for `hotseat check`. See README.md for what passes between them.
//
// All but `main` stands before the learner's file, whose macros could otherwise change it.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <type_traits>
#include <vector>
#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace hotseat {

using Words = std::vector<std::string>;

inline void reply(const char *kind, const std::string &value = "", const std::string &text = "") {
    std::printf("\002hotseat\003%s\t\t%.10000s\t%.10000s\n", kind, value.c_str(), text.c_str());
    std::fflush(stdout);
}

struct NoInput : std::streambuf {
    int_type underflow() override {
        reply("read-input");
        std::_Exit(0);
    }
};

inline std::string shown(const std::string &text) { return '"' + text + '"'; }

template <class Value> std::string shown(const Value &value) {
    if constexpr (std::is_arithmetic_v<Value>) {
        return std::to_string(value);
    } else {
        std::string list;
        for (const auto &item : value) list += (list.empty() ? "" : ", ") + hotseat::shown(item);
        return '[' + list + ']';
    }
}

template <class Solution, class... Given> void call(Solution solution, Given &...given) {
    if constexpr (!std::is_invocable_v<Solution, Given &...>) {
        reply("undefined");
    } else if constexpr (std::is_void_v<std::invoke_result_t<Solution, Given &...>>) {
        reply("returned", "null", "null");
    } else {
        std::string value = hotseat::shown(solution(given...));
        reply("returned", value, value);
    }
}

template <class Function>
constexpr bool is_defined = std::is_invocable_v<Function, std::string &> || std::is_invocable_v<Function, int &, Words &>;

template <class Solution, class Capital> int serve(Solution solution, Capital) {
#ifndef _WIN32
    // A loop that fills memory must not take the machine with it, and a crash must leave no core file.
    const rlimit memory{1u << 30, 1u << 30}, core{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &core);
#endif
    reply(is_defined<Solution> ? "loaded" : is_defined<Capital> ? "capital" : "undefined");
    Words words;
    for (std::string word; std::cin >> word;) words.push_back(word);
    if (words.empty()) return 0;
    NoInput no_input;
    std::cin.rdbuf(&no_input);
    std::string first = words.front();
    words.erase(words.begin());
    int players = std::atoi(first.c_str());
    // An exception is left to the runtime, which names its type.
    words.empty() ? hotseat::call(solution, first) : hotseat::call(solution, players, words);
    std::_Exit(0);
}

}  // namespace hotseat

#define HOTSEAT_CALLER(name) [](auto &...given) -> decltype(name(given...)) { return name(given...); }

#define main hotseat_learners_main
#include "learners-copy.cpp"
#undef main
#undef int

// An error from here on comes of a brace that the learner left open.
#line 1 "the end of learners-copy.cpp"
int main() { return hotseat::serve(HOTSEAT_CALLER(solution), HOTSEAT_CALLER(Solution)); }
