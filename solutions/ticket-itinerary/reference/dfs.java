// Depth-first search that never takes a ticket back (Hierholzer's algorithm). Fly on,
// alphabetically first, until no ticket is left at an airport. That airport must be the end of
// what remains of the trip. Time: O(T log T) for T tickets. Memory: O(T).

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

class Solution {
    public String[] solution(String[][] tickets) {
        // A priority queue hands out the destinations in alphabetical order.
        Map<String, Queue<String>> departures = new HashMap<>();
        for (String[] ticket : tickets) {
            departures.computeIfAbsent(ticket[0], origin -> new PriorityQueue<>()).add(ticket[1]);
        }
        Deque<String> trip = new ArrayDeque<>();
        visit("ICN", departures, trip);
        return trip.toArray(new String[0]);
    }

    private void visit(String airport, Map<String, Queue<String>> departures, Deque<String> trip) {
        Queue<String> flights = departures.get(airport);
        while (flights != null && !flights.isEmpty()) {
            visit(flights.remove(), departures, trip);
        }
        // Airports are finished from the end of the trip backwards.
        trip.addFirst(airport);
    }
}
