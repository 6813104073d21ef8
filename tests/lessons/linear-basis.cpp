#include "driver.hpp"

#include "../../assets/lessons/code/linear-basis.cpp"

int main() {
    return answer_each_line([](vector<long long> heaps) { return winning_subsets(heaps); });
}
