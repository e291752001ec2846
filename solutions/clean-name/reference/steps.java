// Carry out the seven steps in order, with regular expressions for the deleting.
// Time and memory: O(N) for N characters.

class Solution {
    private static final int SHORTEST = 3;
    private static final int LONGEST = 15;

    public String solution(String new_id) {
        String name = new_id.toLowerCase();
        name = name.replaceAll("[^a-z0-9_.-]", ""); // Written last, "-" is not a range.
        name = name.replaceAll("[.]+", "."); // Outside brackets, "." would match anything.
        name = name.replaceAll("^[.]|[.]$", "");
        if (name.isEmpty()) {
            name = "a";
        }
        if (name.length() > LONGEST) {
            // The cut can leave a dot at the end.
            name = name.substring(0, LONGEST).replaceAll("[.]$", "");
        }
        while (name.length() < SHORTEST) {
            name += name.charAt(name.length() - 1);
        }
        return name;
    }
}
