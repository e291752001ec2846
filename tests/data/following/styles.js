#!/usr/bin/env node
"use strict"
// Each function is one way to write a search. A comment marks the line of each that takes an item.
const process = require("process")
const [size, ...board] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n")
const [R, C] = size.split(" ").map(Number)
const sr = board.findIndex((row) => row.includes("S")), sc = board[sr].indexOf("S")
const MOVES = [[-1, 0], [1, 0], [0, -1], [0, 1]]
let seen

function fresh(r, c) {
  if (r < 0 || r >= R || c < 0 || c >= C || board[r][c] === "#" || seen[r][c]) return false
  return (seen[r][c] = true)
}

function shifting() {
  const queue = [[sr, sc, 0]]
  while (queue.length) {
    const [r, c, moves] = queue.shift() // BFS
    if (board[r][c] === "G") return moves
    MOVES.forEach(([dr, dc]) => {
      if (fresh(r + dr, c + dc)) queue.push([r + dr, c + dc, moves + 1])
    })
  }
  return -1
}

function objectsByIndex() {
  const queue = [{ x: sc, y: sr }]
  let head = 0
  while (head < queue.length) {
    const { x, y } = queue[head++] // BFS
    if (board[y][x] === "G") return
    for (const [dr, dc] of MOVES) fresh(y + dr, x + dc) && queue.push({ y: y + dr, x: x + dc })
  }
}

class Queue {
  enqueue(row, col) {
    const node = { row, col, next: null }
    if (this.first) this.last.next = node
    else this.first = node
    this.last = node
  }
  dequeue() {
    const { row, col, next } = this.first
    this.first = next
    return [row, col]
  }
}

function ownQueue() {
  const queue = new Queue()
  queue.enqueue(sr, sc)
  while (queue.first) {
    const [r, c] = queue.dequeue() // BFS
    if (board[r][c] === "G") return
    for (const [dr, dc] of MOVES) if (fresh(r + dr, c + dc)) queue.enqueue(r + dr, c + dc)
  }
}

class ArrayQueue {
  queue = []
  front = 0
  push(item) { this.queue.push(item) }
  pop() { return this.queue[this.front++] }
}

function ownQueueWithTheSameName() {
  const queue = new ArrayQueue()
  queue.push([sr, sc])
  for (;;) {
    const [r, c] = queue.pop() // BFS
    if (board[r][c] === "G") return
    for (const [dr, dc] of MOVES) if (fresh(r + dr, c + dc)) queue.push([r + dr, c + dc])
  }
}

function growingWhileRead() {
  const queue = [`${sr},${sc}`]
  for (const key of queue) { // BFS
    const [r, c] = key.split(",").map(Number)
    if (board[r][c] === "G") return
    queue.push(...MOVES.filter(([dr, dc]) => fresh(r + dr, c + dc)).map(([dr, dc]) => `${r + dr},${c + dc}`))
  }
}

function levels() {
  let level = [[sr, sc]]
  while (level.length) {
    const next = []
    for (let i = 0; i < level.length; i++) {
      const r = level[i][0] // BFS
      const c = level[i][1]
      if (board[r][c] === "G") return
      for (const [dr, dc] of MOVES) if (fresh(r + dr, c + dc)) next.push([r + dr, c + dc])
    }
    level = [...next]
  }
}

function levelsByCallback() {
  let level = [[sr, sc]], found = false
  while (level.length && !found) {
    const next = []
    level.some(([r, c]) => { // BFS
      if (board[r][c] === "G") return (found = true)
      for (const [dr, dc] of MOVES) if (fresh(r + dr, c + dc)) next.push([r + dr, c + dc])
    })
    level = next
  }
}

function dayByDay() {
  const queue = [[sr, sc, 0]]
  for (let day = 0; day < R * C; day++) {
    while (queue.length) {
      if (queue[0][2] > day) break // BFS
      const [r, c] = queue.shift()
      if (board[r][c] === "G") return
      for (const [dr, dc] of MOVES) if (fresh(r + dr, c + dc)) queue.push([r + dr, c + dc, day + 1])
    }
  }
}

const arrow = ([r, c], depth = 0) => { // DFS
  if (board[r][c] === "G") return true
  return MOVES.some(([dr, dc]) => fresh(r + dr, c + dc) && arrow([r + dr, c + dc], depth + 1))
}

const expression = (r, c) => // DFS
  board[r][c] === "G" || MOVES.some(([dr, dc]) => fresh(r + dr, c + dc) && expression(r + dr, c + dc))

function stack() {
  const todo = [[sr, sc]]
  seen[sr][sc] = false
  while (todo.length > 0) {
    const [r, c] = todo.pop() // DFS
    if (!fresh(r, c)) continue
    if (board[r][c] === "G") break
    todo.push([r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c])
  }
}

function spreadAtTheFront() {
  let todo = [[sr, sc]]
  seen[sr][sc] = false
  while (todo.length) {
    const [r, c] = todo.shift() // DFS
    if (!fresh(r, c)) continue
    if (board[r][c] === "G") break
    todo = [...MOVES.map(([dr, dc]) => [r + dr, c + dc]), ...todo]
  }
}

const styles = [shifting, objectsByIndex, ownQueue, ownQueueWithTheSameName, growingWhileRead, levels, levelsByCallback, dayByDay]
const answers = [...styles, () => arrow([sr, sc]), () => expression(sr, sc), stack, spreadAtTheFront].map((search) => {
  seen = board.map((row, r) => [...row].map((_, c) => r === sr && c === sc))
  return search()
})
// In sloppy mode, a plain function's `this` would be the global object.
console.log((function () { return this })() ? "sloppy" : answers[0])
process.exit(0)
