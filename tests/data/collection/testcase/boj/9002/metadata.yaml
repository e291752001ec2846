title: "no reference"
timeLimitMs: 1000
memoryLimitMb: 128
