log-import_balances = загружены бонусы, строк:
log-confirm_claim = подтверждён ник
log-decline_claim = отклонена заявка на ник
log-export = выгрузка для мастера
