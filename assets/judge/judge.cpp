// Calls a solution once for each line of standard input, and tells what it gave after the mark in its argument.
// The solution and the call stand beside this file. All that comes before them is safe from the solution's macros.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#ifdef __linux__
#include <sys/resource.h>
#endif

namespace nimscope {

inline void limit_memory() {
#ifdef __linux__
    const rlimit memory{rlim_t{2} << 30, rlim_t{2} << 30};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &no_core);
#endif
}

// A line is a word, a count, and so many numbers.
template <class Call> int serve(const char* mark, Call call) {
    limit_memory();
    std::printf("\n%s ready\n", mark);
    std::fflush(stdout);
    char letters[128];
    std::size_t count = 0;
    while (std::scanf("%127s %zu", letters, &count) == 2) {
        std::string word(letters);
        std::vector<int> numbers(count);
        for (int& number : numbers) {
            if (std::scanf("%d", &number) != 1) return 1;
        }
        std::ostringstream told;
        try {
            const auto answer = call(numbers, word);
            told << "answer " << std::boolalpha << answer;
        } catch (const std::bad_alloc&) {
            told << "memory";
        } catch (const std::exception& error) {
            told << "threw 0 " << error.what();
        }
        std::cout.flush();
        std::printf("\n%s %s\n", mark, told.str().c_str());
        std::fflush(stdout);
    }
    return 0;
}

}  // namespace nimscope

using namespace std;

#define main main_of_the_solution
#include "solution.cpp"
#undef main

signed main(signed, char** nimscope_arguments) {
    return nimscope::serve(nimscope_arguments[1], []([[maybe_unused]] auto& numbers, [[maybe_unused]] auto& word) {
#include "call.cpp"
    });
}
