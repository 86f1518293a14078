import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/**
 * A* for {@code astar test}. The reading and the printing are done: write search().
 *
 * <pre>
 * javac Search.java
 * astar test -- java Search
 * astar test --kind grid --moves 8 -- java Search
 * </pre>
 */
public final class Search {
    /** For each node, its neighbors and the cost of the move to each. */
    private final Map<String, Map<String, Double>> graph = new HashMap<>();
    private final Map<String, Double> h = new HashMap<>();
    private String start;
    private String goal;

    /**
     * Returns the cheapest path, with both its ends, or an empty list if there is none. To have your
     * order checked too, call System.out.println("take: " + node) for each node that you take from
     * the open set. Other lines that you print are passed over.
     */
    private List<String> search() {
        // To test a method that you have already, call it from here. Give it what it expects, and
        // return its path. For one in Homework.java, which javac finds in the same folder:
        //
        //     return Homework.aStar(graph, h, start, goal);
        throw new UnsupportedOperationException("write your search here");
    }

    // Nothing below needs to change. A grid becomes a graph of "row,column" names.

    private void readGraph(Scanner in) {
        int nodes = in.nextInt();
        int edges = in.nextInt();
        start = in.next();
        goal = in.next();
        for (int i = 0; i < nodes; i++) {
            String node = in.next();
            graph.put(node, new LinkedHashMap<>());
            h.put(node, (double) in.nextInt());
        }
        for (int i = 0; i < edges; i++) {
            graph.get(in.next()).put(in.next(), (double) in.nextInt());
        }
    }

    private void readGrid(Scanner in) {
        int rows = in.nextInt();
        int columns = in.nextInt();
        int moves = in.nextInt();
        start = cell(in.nextInt(), in.nextInt());
        int goalRow = in.nextInt();
        int goalColumn = in.nextInt();
        goal = cell(goalRow, goalColumn);
        for (int i = 0; i < rows * columns; i++) {
            if (in.nextInt() == 0) {
                int down = Math.abs(i / columns - goalRow);
                int across = Math.abs(i % columns - goalColumn);
                int diagonals = moves == 8 ? Math.min(down, across) : 0;
                String node = cell(i / columns, i % columns);
                graph.put(node, new LinkedHashMap<>());
                h.put(node, down + across + diagonals * (Math.sqrt(2) - 2));
            }
        }
        for (int i = 0; i < rows * columns; i++) {
            addMoves(i / columns, i % columns, moves);
        }
    }

    private void addMoves(int row, int column, int moves) {
        int[][] steps = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
        for (int i = 0; i < moves; i++) {
            int r = row + steps[i][0];
            int c = column + steps[i][1];
            // A diagonal move also needs the two cells beside it to be free.
            List<String> needed =
                    List.of(cell(row, column), cell(r, c), cell(r, column), cell(row, c));
            if (graph.keySet().containsAll(needed)) {
                graph.get(cell(row, column)).put(cell(r, c), Math.hypot(r - row, c - column));
            }
        }
    }

    private static String cell(int row, int column) {
        return row + "," + column;
    }

    public static void main(String[] arguments) {
        Search problem = new Search();
        try (Scanner in = new Scanner(System.in)) {
            if (in.next().equals("graph")) {
                problem.readGraph(in);
            } else {
                problem.readGrid(in);
            }
        }
        List<String> path = problem.search();
        boolean isNone = path == null || path.isEmpty();
        System.out.println("path: " + (isNone ? "none" : String.join(" ", path)));
    }
}
