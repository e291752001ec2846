title: "최댓값 *둘*"
externalLink: "https://www.acmicpc.net/problem/9001"
timeLimitMs: 1000
memoryLimitMb: 128
isSpecialJudge: false
