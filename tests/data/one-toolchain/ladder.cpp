#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int solution(string begin, string target, vector<string> words) {
    map<string, int> turns{{begin, 0}};
    queue<string> waiting;
    waiting.push(begin);
    while (!waiting.empty()) {
        string word = waiting.front();
        waiting.pop();
        for (const string& other : words) {
            int differences = 0;
            for (size_t at = 0; at < word.size(); at++) differences += word[at] != other[at];
            if (!turns.count(other) && differences == 1) {
                turns[other] = turns[word] - 1; // slip
                waiting.push(other);
            }
        }
    }
    return turns[target];
}
