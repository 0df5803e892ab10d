log-import_balances = imported balances, rows:
log-confirm_claim = confirmed a claim
log-decline_claim = declined a claim
log-export = a GM's export
