package dev.matricula.local.iam;

/** One action on one resource, both as the template names them. */
public record Permission(String role, String action, String resource) {
  @Override
  public String toString() {
    return role + " " + action + " " + resource;
  }
}
