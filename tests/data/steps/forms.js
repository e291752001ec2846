"use strict"
const fs = require("fs")
let touched = 0
class Base { constructor(x) { this.x = x } }
class Point extends Base {
  constructor(x, y) { super(x); this.y = y }
  get size() { return ++touched }
  toString() { return String(++touched) }
}
function fib(n) {
  if (n < 2) return n
  return fib(n - 1) + fib(n - 2)
}
function* evens(limit) { for (var number = 0; number < limit; number += 2) yield number }
const n = Number(fs.readFileSync("/dev/stdin"))
const grid = Array.from({ length: 2 }, () => { return Array(3).fill(0) })
const [queue, stack] = [[[0, 1]], [7, 8]]
const ages = new Map([["kim", 3]]), seen = new Set([4]), word = '한글 "a"'
const point = new Point(1, 2), lazy = evens(6), ring = []
const loud = { get value() { return ++touched } }, proxy = new Proxy([], { get: () => ++touched })
ring.push(ring)
outer: while (queue.length) {
  const [r, c] = queue.shift()
  for (const turn of [0, 1]) if (turn) continue outer
  else grid[r][c] = fib(n)
}
switch (n) { case 0: break; case 3: stack.push(stack.pop() + 1) }
let sum = 0
do sum += lazy.next().value; while (sum < 6)
console.log("first", sum)
try { undeclared = 1 } catch { queue.push([1, 2]) }
console.log("second", touched) // here
