/** Chooses one of the edits of a woven source. The protocol is described in src/edit/weave.rs. */
final class KoteEdit {
    static final int edit;
    private static final boolean[] IS_EDITED;
    private static final long[] COUNTS;
    private static final long[] DUE;
    private static long fuel;

    static {
        // A warm runtime cannot change its environment.
        String[] words = System.getProperty("KOTE_EDIT", System.getenv("KOTE_EDIT")).split(" ");
        edit = Integer.parseInt(words[0]);
        fuel = Long.parseLong(words[1]);
        IS_EDITED = new boolean[1 << 15];
        for (int index = 3; index < words.length; index++) {
            IS_EDITED[Integer.parseInt(words[index])] = true;
        }
        COUNTS = new long[edit == 0 ? IS_EDITED.length : 0];
        DUE = COUNTS.clone();
    }

    private KoteEdit() {}

    static boolean at(int site) {
        if (--fuel <= 0) {
            throw new java.lang.Error();
        }
        if (edit == 0 && ++COUNTS[site] > DUE[site]) {
            DUE[site] = COUNTS[site] + COUNTS[site] / 16;
            System.err.println("@kote " + site + " " + COUNTS[site]);
        }
        return IS_EDITED[site];
    }
}
