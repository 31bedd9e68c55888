package park;

import java.lang.annotation.*;
import org.junit.jupiter.api.*;

abstract class Contract {
  abstract int age();

  @Test void inherited() { Assertions.assertEquals(5, Fares.of(age())); }
}

@Test
@Retention(RetentionPolicy.RUNTIME)
@interface Quick {}
