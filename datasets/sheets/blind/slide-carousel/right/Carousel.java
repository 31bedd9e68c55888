public class Carousel {
    private int slides;
    private int index; // counts from 0

    public Carousel(int n) {
        slides = n;
        index = 0;
    }

    public void forward() {
        index = (index + 1) % slides;
    }

    public void back() {
        index = (index - 1 + slides) % slides;
    }

    public boolean jump(int slide) {
        if (slide < 1 || slide > slides) {
            return false;
        }
        index = slide - 1;
        return true;
    }

    public int showing() {
        return index + 1;
    }
}
