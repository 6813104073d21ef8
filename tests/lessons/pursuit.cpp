#include "driver.hpp"

#include "../../assets/lessons/code/pursuit.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        size_t ends = numbers.size() - 2;
        Graph tree(*max_element(numbers.begin(), numbers.end()) + 1);
        for (size_t i = 0; i < ends; i++) tree[numbers[i]].push_back(numbers[i ^ 1]);
        return moves_until_caught(tree, numbers[ends], numbers[ends + 1]);
    });
}
