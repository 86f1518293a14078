import java.util.*;
public class AStar {
    static int[][] maze = {
        {0, 0, 0, 0},
        {1, 1, 0, 1}};
    static class Node implements Comparable<Node> {
        int x, y;
        Node(int x, int y) { this.x = x; this.y = y; }
        @Override
        public int compareTo(Node o) { return 0; }
    }
    public static List<Node> findPath(int[][] g, int sx, int sy, int ex, int ey) throws Exception {
        PriorityQueue<Node> open = new PriorityQueue<>();
        Map<Node, Integer> cost = new HashMap<>();
        while (!open.isEmpty()) { if (g[sx][sy] == 1) continue; }
        return null;
    }
    public static void main(String[] args) {
        for (int[] row : maze) System.out.println(Arrays.toString(row));
        List<Node> p = findPath(maze, 0, 1, 1, 2);
        for (Node n : p) maze[n.x][n.y] = 2;
    }
}
