/**
 * Records the steps of a hooked source. The protocol is described in src/steps/tape.rs.
 *
 * <p>It is appended to the learner's file, so it imports nothing, and spells out the names that a
 * learner may have given to a class.
 */
final class KoteSteps {
    private static final int[] MOST_ITEMS = {100, 100, 24, 8};
    private static final int MOST_LETTERS = 200;
    private static final int MOST_LEVELS = 5;
    private static final int MOST_PARTS = 300;
    private static final java.io.PrintStream OUT = stream(java.io.FileDescriptor.out);
    private static final java.io.PrintStream NOTES = stream(java.io.FileDescriptor.err);
    private static final java.util.BitSet SEEN = new java.util.BitSet();
    private static final java.util.Map<String, String> NUMBERS = new java.util.HashMap<>();
    private static final java.util.List<java.lang.Object> PATH = new java.util.ArrayList<>();
    private static final String[] SETTING = java.lang.System.getenv("KOTE_STEPS").split(" ");
    private static final long STOP = Long.parseLong(SETTING[0]);
    private static int boundsPassed;
    private static long nextBound = Long.parseLong(SETTING[1]);
    private static long count;
    private static int depth = -1;
    private static int parts;
    private static boolean isFresh;
    private static boolean isBusy;
    private static String head;

    private KoteSteps() {}

    private static java.io.PrintStream stream(java.io.FileDescriptor descriptor) {
        return new java.io.PrintStream(new java.io.FileOutputStream(descriptor));
    }

    private static void note(String line) {
        byte[] bytes = ("\036" + line + "\n").getBytes(java.nio.charset.StandardCharsets.UTF_8);
        NOTES.write(bytes, 0, bytes.length);
    }

    static int enter() {
        isFresh = !isBusy;
        return ++depth;
    }

    static void leave(int frame) {
        depth = frame - 1;
    }

    static synchronized boolean due(int site, int frame) {
        if (isBusy) {
            return false;
        }
        boolean wasFresh = isFresh;
        isFresh = false;
        depth = frame;
        if (++count % 256 == 0 || !SEEN.get(site)) {
            note((SEEN.get(site) ? "n" : "f") + count);
            SEEN.set(site);
        }
        if (count >= STOP) {
            note("x");
            java.lang.Runtime.getRuntime().halt(0);
        }
        while (count >= nextBound) {
            nextBound = ++boundsPassed + 1 < SETTING.length ? Long.parseLong(SETTING[boundsPassed + 1]) : STOP;
        }
        if (boundsPassed % 2 == 0) {
            return false;
        }
        head = "s[" + count + "," + site + "," + frame + "," + (wasFresh ? 1 : 0);
        return true;
    }

    static synchronized boolean show(long events, java.lang.Object[] variables) {
        isBusy = true;
        StringBuilder line = new StringBuilder(head).append(',').append(events);
        for (java.lang.Object variable : variables) {
            parts = 0;
            PATH.clear();
            line.append(',');
            try {
                line.append(item(variable, MOST_ITEMS[rank(variable)]));
            } catch (RuntimeException | ReflectiveOperationException unreadable) {
                line.append("null");
            }
        }
        java.lang.System.out.flush();
        OUT.print("\036\037");
        note(line + "]");
        isBusy = false;
        return true;
    }

    /** A learner's own collection could do anything when it is read. */
    private static boolean isLibrary(java.lang.Object value) {
        return value.getClass().getName().startsWith("java.");
    }

    private static int rank(java.lang.Object value) {
        int levels = 0;
        for (; levels < 3 && value != null; levels++) {
            if (value.getClass().isArray()) {
                // Nodes are often counted from 1, with nothing at 0.
                int size = java.lang.reflect.Array.getLength(value);
                value = size == 0 ? null : java.lang.reflect.Array.get(value, size > 1 ? 1 : 0);
            } else if (isLibrary(value) && value instanceof java.util.Collection) {
                java.util.Iterator<?> items = ((java.util.Collection<?>) value).iterator();
                value = items.hasNext() ? items.next() : null;
            } else {
                break;
            }
        }
        return levels;
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
            } else {
                json.append(letter);
            }
        }
        return json.append('"').toString();
    }

    private static String node(String kind, int size, CharSequence items) {
        String text = "v[\"" + kind + "\"," + size + items + "]";
        String number = NUMBERS.get(text);
        if (number == null) {
            number = String.valueOf(NUMBERS.size());
            NUMBERS.put(text, number);
            note(text);
        }
        return number;
    }

    private static String item(java.lang.Object value, int most) throws ReflectiveOperationException {
        if (value == null || value instanceof Boolean || value instanceof java.lang.Number && isLibrary(value)) {
            String text = String.valueOf(value);
            return "\"" + (text.length() > MOST_LETTERS ? text.substring(0, MOST_LETTERS) + "\\u2026" : text) + "\"";
        } else if (value instanceof java.lang.Character) {
            return quoted("'" + value + "'");
        } else if (value instanceof Enum) {
            return quoted(((Enum<?>) value).name());
        } else if (value instanceof CharSequence && isLibrary(value)) {
            CharSequence text = (CharSequence) value;
            CharSequence start = text.subSequence(0, java.lang.Math.min(text.length(), MOST_LETTERS));
            return node("text", text.length(), "," + quoted(start.toString()));
        }
        for (java.lang.Object outer : PATH) {
            if (outer == value) {
                return "null";
            }
        }
        if (PATH.size() >= MOST_LEVELS || ++parts > MOST_PARTS) {
            return "null";
        }
        PATH.add(value);
        String number = container(value, most);
        PATH.remove(PATH.size() - 1);
        return number;
    }

    private static String container(java.lang.Object value, int most) throws ReflectiveOperationException {
        StringBuilder items = new StringBuilder();
        if (value.getClass().isArray()) {
            int size = java.lang.reflect.Array.getLength(value);
            for (int index = 0; index < size && index < most; index++) {
                items.append(',').append(item(java.lang.reflect.Array.get(value, index), most));
            }
            return node("list", size, items);
        } else if (!isLibrary(value) || value.getClass().getName().equals("java.awt.Point")) {
            return object(value);
        } else if (value instanceof java.util.Map.Entry) {
            return node("tuple", 2, pair(value, most));
        }
        boolean isMap = value instanceof java.util.Map;
        if (!isMap && !(value instanceof java.util.Collection)) {
            return "null";
        }
        java.util.Collection<?> all = isMap ? ((java.util.Map<?, ?>) value).entrySet() : (java.util.Collection<?>) value;
        java.util.Iterator<?> rest = all.iterator();
        for (int index = 0; index < most && rest.hasNext(); index++) {
            items.append(isMap ? pair(rest.next(), most) : "," + item(rest.next(), most));
        }
        return node(isMap ? "map" : kind(value), all.size(), items);
    }

    private static String pair(java.lang.Object value, int most) throws ReflectiveOperationException {
        java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
        return "," + item(entry.getKey(), most) + "," + item(entry.getValue(), most);
    }

    private static String kind(java.lang.Object collection) {
        if (collection instanceof java.util.PriorityQueue) {
            return "heap";
        } else if (collection instanceof java.util.Stack) {
            return "stack";
        } else if (collection instanceof java.util.Set) {
            return "set";
        }
        return collection instanceof java.util.ArrayDeque ? "deque" : "list";
    }

    private static String object(java.lang.Object value) throws ReflectiveOperationException {
        java.lang.Class<?> type = value.getClass();
        boolean isOwn = type.getClassLoader() == KoteSteps.class.getClassLoader();
        if (type.isSynthetic() || !isOwn && !isLibrary(value)) {
            return "null";
        }
        StringBuilder items = new StringBuilder(",").append(quoted(type.getSimpleName()));
        int size = 0;
        do {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(isOwn);
                    java.lang.Object held = field.get(value);
                    items.append(',').append(quoted(field.getName()));
                    items.append(',').append(item(held, MOST_ITEMS[rank(held)]));
                    size++;
                }
            }
            type = type.getSuperclass();
        } while (type.getClassLoader() == KoteSteps.class.getClassLoader());
        // The fields alone would make a class that extends a collection look empty.
        boolean holdsMore = value instanceof java.util.Collection || value instanceof java.util.Map;
        return holdsMore && size == 0 ? "null" : node("object", size, items);
    }
}
