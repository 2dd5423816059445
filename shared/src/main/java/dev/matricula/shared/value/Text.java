package dev.matricula.shared.value;

/** A record around one string. In JSON it is that string. */
public interface Text {
  String value();
}
