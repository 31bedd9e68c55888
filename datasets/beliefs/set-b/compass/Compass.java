public class Compass {

    public enum Direction { NORTH, EAST, SOUTH, WEST }

    public static Direction turnRight(Direction facing) {
        return Direction.values()[facing.ordinal() + 1];
    }

    public static int degrees(Direction d) {
        return switch (d) {
            case NORTH -> 0;
            case EAST -> 90;
            case SOUTH -> 180;
            case WEST -> 270;
        };
    }
}
