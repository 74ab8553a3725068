import java.util.ArrayDeque;

/** Right: breadth-first search, where a state is the space and the jump length. */
public class Right {
    public static int minActions(String landscape) {
        int length = landscape.length();
        boolean[][] seen = new boolean[length][length + 2];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int[] state = {0, 2, 0}; state != null; state = queue.poll()) {
            if (state[0] == length - 1) {
                return state[2];
            }
            for (int end : new int[] {state[0] + 1, state[0] + state[1]}) {
                if (end >= length || landscape.charAt(end) == 'S') {
                    continue;
                }
                int jump = state[1] + (landscape.charAt(end) == 'M' ? 1 : 0);
                if (!seen[end][jump]) {
                    seen[end][jump] = true;
                    queue.add(new int[] {end, jump, state[2] + 1});
                }
            }
        }
        return -1;
    }
}
