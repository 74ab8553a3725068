// Solves bears with a set of totals for each room.
import java.io.*;
import java.math.BigInteger;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int side = next(in), food = next(in);
        BigInteger[] totals = new BigInteger[side + 1];
        Arrays.fill(totals, BigInteger.ZERO);
        totals[1] = BigInteger.ONE;
        for (int cell = 0; cell < side * side; cell++) {
            int col = cell % side + 1;
            totals[col] = totals[col].or(totals[col - 1]).shiftLeft(next(in));
        }
        int eaten = food;
        while (eaten >= 0 && !totals[side].testBit(eaten)) eaten--;
        System.out.println(eaten < 0 ? -1 : food - eaten);
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
