// verdict: TLE
// en: checking every entrant for every search
// ko: 검색마다 모든 참가자를 확인하는 풀이
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct Entrant {
    string words[4];
    int score;
};

vector<int> solution(vector<string> info, vector<string> query) {
    vector<Entrant> entrants(info.size());
    for (size_t i = 0; i < info.size(); i++) {
        istringstream line(info[i]);
        for (string& word : entrants[i].words) line >> word;
        line >> entrants[i].score;
    }
    vector<int> answers;
    for (const string& search : query) {
        istringstream line(search);
        string wanted[4], skip;
        int least, count = 0;
        line >> wanted[0] >> skip >> wanted[1] >> skip >> wanted[2] >> skip >> wanted[3] >> least;
        for (const Entrant& entrant : entrants) {
            bool matches = entrant.score >= least;
            for (int i = 0; i < 4 && matches; i++) {
                matches = wanted[i] == "-" || wanted[i] == entrant.words[i];
            }
            count += matches;
        }
        answers.push_back(count);
    }
    return answers;
}
