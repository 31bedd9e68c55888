// Week 8 lab
public class Livro {
    private final String titulo;
    private boolean emprestado;
    private int vezes;

    public Livro(String titulo) {
        this.titulo = titulo;
    }

    public void emprestar() {
        if (emprestado) {
            throw new IllegalStateException(titulo + " is already on loan");
        }
        emprestado = true;
        vezes++;
    }

    public void devolver() {
        emprestado = false;
    }

    public boolean estaDisponivel() {
        return !emprestado;
    }

    public int getVezes() {
        return vezes;
    }
}
