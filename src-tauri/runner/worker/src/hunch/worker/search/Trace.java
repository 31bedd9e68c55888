package hunch.worker.search;

import hunch.worker.Tracing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Collects what one copy of the code reports, a step at a time. */
final class Trace implements Tracing {
  /** The closest that the two sides of a condition came, without being equal if possible. */
  record Comparison(Site site, double left, double right) {
    double distance() {
      return Math.abs(left - right);
    }
  }

  /** Classes with static fields, in the order in which they were initialised. */
  final List<Class<?>> initialised = new ArrayList<>();

  BitSet lines = new BitSet();

  private final List<Site> sites;
  private final int[] visits;
  private final double[] lefts;
  private final double[] rights;
  private BitSet goals = new BitSet();

  Trace(List<Site> sites) {
    this.sites = sites;
    visits = new int[sites.size()];
    lefts = new double[sites.size()];
    rights = new double[sites.size()];
  }

  void startCall() {
    Arrays.fill(visits, 0);
    goals = new BitSet();
  }

  /** What the call did. */
  BitSet goals() {
    for (int id = 0; id < visits.length; id++) {
      Site site = sites.get(id);
      if (visits[id] > 0 && site.skipped != Site.NONE && !goals.get(site.fallen)) {
        goals.set(site.skipped);
      }
    }
    return goals;
  }

  List<Comparison> comparisons() {
    List<Comparison> all = new ArrayList<>();
    for (int id = 0; id < visits.length; id++) {
      if (visits[id] > 0) {
        all.add(new Comparison(sites.get(id), lefts[id], rights[id]));
      }
    }
    return all;
  }

  @Override
  public void reached(int line) {
    lines.set(line);
  }

  @Override
  public void compared(int id, double left, double right, int order) {
    Site site = sites.get(id);
    if (visits[id] > 0 && site.recursive && site.skipped == Site.NONE) {
      return;
    }
    double distance = Math.abs(left - right);
    double best = Math.abs(lefts[id] - rights[id]);
    if (visits[id]++ == 0 || distance > 0 && (distance < best || best == 0)) {
      lefts[id] = left;
      rights[id] = right;
    }
    boolean jumps = site.jumps(order);
    if (!jumps && site.repeated != Site.NONE && goals.get(site.fallen)) {
      goals.set(site.repeated);
    }
    goals.set(jumps ? site.taken : site.fallen);
    if (site.boundary != Site.NONE && order == 0) {
      goals.set(site.boundary);
    } else if (site.boundary != Site.NONE && distance <= 1 && jumps != site.jumps(0)) {
      goals.set(site.beside);
    }
  }

  @Override
  public void switched(int id, int key) {
    Site site = sites.get(id);
    if (visits[id]++ == 0 || !site.recursive) {
      lefts[id] = key;
      rights[id] = key;
      goals.set(site.cases.getOrDefault(key, site.fallen));
    }
  }

  /** The order of {@code Set.of} changes with each JVM, as does that of identity hash codes. */
  @Override
  public boolean hasNoFixedOrder(Object collection) {
    if (collection == null) {
      return false;
    }
    Class<?> type = collection.getClass();
    boolean salted =
        type.getName().startsWith("java.util.ImmutableCollections$Set")
            || type.getName().startsWith("java.util.ImmutableCollections$Map");
    if (!salted && type != HashMap.class && type != HashSet.class) {
      return false;
    }
    Collection<?> keys =
        collection instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) collection;
    if (keys.size() < 2) {
      return false;
    }
    Object key = keys.iterator().next();
    return salted || key != null && key.hashCode() == System.identityHashCode(key);
  }

  @Override
  public void initialised(Class<?> type) {
    initialised.add(type);
  }
}
