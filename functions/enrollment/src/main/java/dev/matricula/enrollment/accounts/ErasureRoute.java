package dev.matricula.enrollment.accounts;

import dev.matricula.enrollment.student.EraseStudent;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.Map;

/** Erases a student, their account included. */
public final class ErasureRoute {
  private ErasureRoute() {}

  public static Reply erase(Transactions transactions, Request request) {
    int erased =
        new EraseStudent(CognitoAccounts.of(transactions.platform()))
            .handle(transactions, request.body(EraseStudent.Wish.class), request.caller().keys());
    return Reply.json(202, Map.of("enrollments", erased));
  }
}
