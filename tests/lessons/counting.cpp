#include "driver.hpp"

#include "../../assets/lessons/code/counting.cpp"

int main() {
    return answer_each_line([](vector<long long> heaps) { return winning_subsets({heaps.begin(), heaps.end()}, 16); });
}
