package dev.matricula.local.cli;

import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.Stack;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "up",
    description = "Runs a stack until it is interrupted, and describes it in .local/stack.json.")
final class UpCommand implements Callable<Integer> {
  @Option(names = "--port", description = "The first of three ports in a row (default: 4566).")
  int port = 4566;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Sets a parameter of the template.")
  Map<String, String> parameters = new HashMap<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Stack stack = Stack.start(Ports.from(port), parameters)) {
      stack.addresses().publish();
      System.out.println("Console  " + stack.addresses().apiUrl() + "/console");
      System.out.println("API      " + stack.addresses().apiUrl());
      System.out.println("Sandbox  " + stack.addresses().sandboxUrl());
      System.out.println("Logs     " + stack.logs());
      System.out.println("Ready. Ctrl-C stops it.");
      stack.awaitEnd();
    }
    return 0;
  }
}
