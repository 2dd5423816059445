package dev.matricula.shared.kernel;

/** A record around one string. In JSON it is that string. */
public interface Text {
  String value();
}
