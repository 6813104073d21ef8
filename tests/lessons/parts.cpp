#include "driver.hpp"

#include "../../assets/lessons/code/parts.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) { return sg_of_chains({numbers.begin(), numbers.end()}); });
}
