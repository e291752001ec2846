import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/** Runs javac again and again in one process. The protocol is described in src/program/warm_compiler.rs. */
public final class KoteCompile {
    private KoteCompile() {}

    public static void main(String[] unused) throws IOException {
        DataInputStream requests = new DataInputStream(new FileInputStream(System.getenv("KOTE_REQUESTS")));
        OutputStream replies = new FileOutputStream(System.getenv("KOTE_REPLIES"));
        replies.write(new byte[4]);
        while (true) {
            byte[] request = new byte[requests.readInt()];
            requests.readFully(request);
            String[] words = new String(request, StandardCharsets.UTF_8).split("\0");
            List<String> arguments = new ArrayList<>(Arrays.asList("-cp", words[0]));
            for (int i = 1; i < words.length; i++) {
                // This process cannot change its working folder.
                boolean isPath = words[i].equals(".") || words[i].endsWith(".java");
                if (!words[i].startsWith("-J")) {
                    arguments.add(isPath ? Paths.get(words[0]).resolve(words[i]).toString() : words[i]);
                }
            }
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(new String[0]));
            ByteBuffer reply = ByteBuffer.allocate(5 + said.size()).putInt(1 + said.size());
            replies.write(reply.put((byte) status).put(said.toByteArray()).array());
        }
    }
}
