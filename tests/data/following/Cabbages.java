import java.util.*;

public class Main {
    static final int[] DX = {1, -1, 0, 0, 1}, DY = {0, 0, 1, -1, 1};
    static boolean[][] field;

    static void cover(int x, int y) {
        field[x][y] = false;
        for (int k = 0; k < 4; k++) {
            int nx = x + DX[k], ny = y + DY[k];
            if (nx >= 0 && ny >= 0 && field[nx][ny]) cover(nx, ny);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int sets = in.nextInt(); sets > 0; sets--) {
            int width = in.nextInt(), height = in.nextInt(), covers = 0;
            field = new boolean[width + 1][height + 1];
            for (int left = in.nextInt(); left > 0; left--) field[in.nextInt()][in.nextInt()] = true;
            for (int x = 0; x < width; x++)
                for (int y = 0; y < height; y++)
                    if (field[x][y]) {
                        cover(x, y);
                        covers++;
                    }
            System.out.println(covers);
        }
    }
}
