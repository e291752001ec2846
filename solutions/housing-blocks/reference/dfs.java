// Recursive DFS: a block's size is one house plus whatever its neighbours add.
// Time O(N^2) and a sort of the sizes, memory O(N^2).

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        char[][] town = new char[n][];
        for (int row = 0; row < n; row++) {
            town[row] = reader.readLine().trim().toCharArray();
        }

        List<Integer> sizes = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (town[row][col] == '1') {
                    sizes.add(visit(town, row, col));
                }
            }
        }
        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) {
            System.out.println(size);
        }
    }

    // Clears the houses joined to this lot and returns how many there were.
    private static int visit(char[][] town, int row, int col) {
        int n = town.length;
        if (row < 0 || row >= n || col < 0 || col >= n || town[row][col] == '0') {
            return 0;
        }
        town[row][col] = '0';
        return 1
                + visit(town, row - 1, col)
                + visit(town, row + 1, col)
                + visit(town, row, col - 1)
                + visit(town, row, col + 1);
    }
}
