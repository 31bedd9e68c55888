package hunch.worker;

import com.google.gson.annotations.SerializedName;

/** A test method, with all its cases if it is parameterized. No method means the whole class. */
record TestId(@SerializedName("class") String className, String method) {}
