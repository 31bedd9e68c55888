public class IntStack
{
    private int[] data;
    private int top = 0;

    public IntStack(int capacity)
    {
        data = new int[capacity];
    }

    public void push(int value)
    {
        data[top] = value;
        top++;
    }

    public int pop()
    {
        top--;
        return data[top];
    }

    public int peek()
    {
        return data[top];
    }

    public int size()
    {
        return top;
    }
}
