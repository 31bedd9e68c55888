import java.util.ArrayList;

public class TodoList {

	private ArrayList<String> tasks;
	private int finished;

	public TodoList() {
		tasks = new ArrayList<>();
	}

	public void addTask(String task) {
		tasks.add(task);
	}

	public void finish(String task) {
		tasks.remove(task);
		finished++;
	}

	public String nextTask() {
		if (tasks.isEmpty()) {
			return null;
		}
		return tasks.get(0);
	}

	public int tasksLeft() {
		return tasks.size();
	}

	public int getFinished() {
		return finished;
	}
}
