// Plays the rounds on two arrays that are shifted in place: the plates, and where toys stand.
// Time: O(N^2 * A): at most 2 * N * A rounds for the greatest strength A, O(N) each.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    private static int[] strength;
    private static boolean[] hasToy;
    private static int exit;
    private static int wornOut;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int length = Integer.parseInt(tokens.nextToken());
        int limit = Integer.parseInt(tokens.nextToken());
        strength = new int[2 * length];
        tokens = new StringTokenizer(reader.readLine());
        for (int position = 0; position < strength.length; position++) {
            strength[position] = Integer.parseInt(tokens.nextToken());
        }
        hasToy = new boolean[length];
        exit = length - 1;

        int rounds = 0;
        while (wornOut < limit) {
            rounds++;
            advanceBelt();
            walkToys();
            if (strength[0] > 0) {
                stepOn(0);
            }
        }
        System.out.println(rounds);
    }

    private static void advanceBelt() {
        int last = strength[strength.length - 1];
        System.arraycopy(strength, 0, strength, 1, strength.length - 1);
        strength[0] = last;
        System.arraycopy(hasToy, 0, hasToy, 1, hasToy.length - 1);
        hasToy[0] = false;
        hasToy[exit] = false;
    }

    private static void walkToys() {
        // The oldest toy is the one furthest ahead.
        for (int position = exit - 1; position >= 0; position--) {
            if (hasToy[position] && !hasToy[position + 1] && strength[position + 1] > 0) {
                hasToy[position] = false;
                stepOn(position + 1);
            }
        }
    }

    private static void stepOn(int position) {
        // A toy that reaches the exit wears the plate, but leaves at once.
        hasToy[position] = position != exit;
        strength[position]--;
        if (strength[position] == 0) {
            wornOut++;
        }
    }
}
