package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.order.AlignAttendees;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * The saga's compensation for an order that has expired or was cancelled. A hundred attendees do
 * not fit one transaction, so they are ended first, and only then do the seats go back to the line.
 */
public record UndoOrder(OrderId orderId) {
  public static void handle(Transactions transactions, UndoOrder command) {
    if (transactions.call(work -> Orders.get(work, command.orderId)).needsUndoing()) {
      AlignAttendees.handle(transactions, command.orderId);
      transactions.run(work -> free(work, Orders.get(work, command.orderId)));
    }
  }

  private static void free(UnitOfWork work, Order ended) {
    if (ended.needsUndoing()) {
      Line.report(
          work,
          Orders.save(work, ended.free()),
          new SeatChange.Returned(ended.id(), ended.seats()));
    }
  }
}
