// What the lessons' code may assume, and a loop that answers one position for each line of input.
#ifndef DRIVER_HPP
#define DRIVER_HPP

#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// Calls `answer` with the numbers on each line. Edges come as pairs, and a token's vertex comes last.
template <class Answer> int answer_each_line(Answer answer) {
    for (string line; getline(cin, line);) {
        replace_if(line.begin(), line.end(), [](char c) { return c < '0' || c > '9'; }, ' ');
        istringstream words(line);
        vector<long long> numbers;
        for (long long number; words >> number;) numbers.push_back(number);
        cout << answer(numbers) << '\n';
    }
    return 0;
}

#endif
