// Follow the rules with a recursive method; a running count finds where the head ends.
// Time and memory: O(N^2) for N brackets, since each of up to N / 2 calls copies its tail.

class Solution {
    public String solution(String p) {
        if (p.isEmpty()) {
            return "";
        }
        int cut = headLength(p);
        String head = p.substring(0, cut);
        String mendedTail = solution(p.substring(cut));
        // The balance keeps one sign inside the head, so its first bracket decides.
        if (head.startsWith("(")) {
            return head + mendedTail;
        }

        StringBuilder result = new StringBuilder("(").append(mendedTail).append(')');
        for (int index = 1; index < head.length() - 1; index++) {
            result.append(head.charAt(index) == '(' ? ')' : '(');
        }
        return result.toString();
    }

    private int headLength(String brackets) {
        int balance = 0;
        int length = 0;
        do {
            balance += brackets.charAt(length) == '(' ? 1 : -1;
            length++;
        } while (balance != 0);
        return length;
    }
}
