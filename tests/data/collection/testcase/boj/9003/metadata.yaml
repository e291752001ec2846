title: "two parts"
timeLimitMs: 1000
memoryLimitMb: 128
isSpecialJudge: true
