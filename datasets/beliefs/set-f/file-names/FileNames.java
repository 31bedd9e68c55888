public class FileNames {
	public static String extension(String name) {
		return name.substring(name.indexOf('.') + 1);
	}

	public static boolean isImage(String name) {
		return name.endsWith(".png") || name.endsWith(".jpg");
	}

	public static long toBytes(int megabytes) {
		return megabytes * 1024 * 1024;
	}
}
