public class TreasureMap {
    public static int totalGold(int[][] map) {
        int total = 0;
        for (int[] row : map) {
            for (int cell : row) {
                total += cell;
            }
        }
        return total;
    }

    public static int goldInColumn(int[][] map, int column) {
        int total = 0;
        for (int r = 1; r < map.length; r++) {
            total += map[r][column];
        }
        return total;
    }

    public static int emptySquares(int[][] map) {
        int count = 0;
        for (int[] row : map) {
            for (int cell : row) {
                if (cell == 0) {
                    count++;
                }
            }
        }
        return count;
    }
}
